// An object that no other thread can reach is neither allocated nor locked.
// RUN: %mincc -emit-llvm %s -o - | FileCheck %s
public class LockElision {
  static final class Counter {
    int count;

    synchronized int increment() { return ++count; }
  }

  static final Counter shared = new Counter();

  // CHECK-LABEL: define {{.*}}countLocally
  // CHECK-NOT: call {{.*}}@mincc_{{monitor|new}}
  // CHECK: {{^}}}
  static int countLocally(int depth) {
    return depth == 0
        ? 0
        : countLocally(depth / 2) * new Counter().increment() + countLocally(depth / 3);
  }

  // CHECK-LABEL: define {{.*}}countShared
  // CHECK: call {{.*}}@mincc_monitor_enter
  static int countShared(int depth) {
    return depth == 0 ? 0 : countShared(depth / 2) * shared.increment() + countShared(depth / 3);
  }

  public static void main(String[] arguments) {
    System.out.println(countLocally(arguments.length) + countShared(arguments.length));
    new Thread().start();
  }
}
