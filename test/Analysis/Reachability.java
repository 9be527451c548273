// Only the functions that the entry point can reach are compiled.
// RUN: %mincc -O0 -emit-llvm %s -o - | grep '^define.*@"\?Reachability' | FileCheck %s \
// RUN:   --implicit-check-not=define
public class Reachability {
  static class Base {
    int area() { return 0; }
  }

  static class Instantiated extends Base {
    @Override
    int area() { return calledByOverride(); }
    int neverCalled() { return calledByUnreachable(); }
  }

  static class OnlyTested extends Base {
    static int counter = calledByUnreachable();
    @Override
    int area() { return counter; }
  }

  static int calledByOverride() { return 1; }
  static int calledByUnreachable() { return 2; }

  public static void main(String[] args) {
    Base shape = new Instantiated();
    System.out.println(shape instanceof OnlyTested ? 0 : shape.area());
  }
}
// CHECK-DAG: define {{.*}}Reachability.main
// CHECK-DAG: define {{.*}}Reachability$Base.init
// CHECK-DAG: define {{.*}}Reachability$Instantiated.init
// CHECK-DAG: define {{.*}}Reachability$Instantiated.area
// CHECK-DAG: define {{.*}}Reachability.calledByOverride
