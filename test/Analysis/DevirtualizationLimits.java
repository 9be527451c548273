// A virtual call is devirtualised if type-flow analysis finds at most four targets, however many
// classes implement the method.
// RUN: %mincc -O2 -emit-llvm %s -o - | FileCheck %s
public class DevirtualizationLimits {
  interface Shape { int sides(); }
  static class A implements Shape { public int sides() { return 3; } }
  static class B implements Shape { public int sides() { return 4; } }
  static class C implements Shape { public int sides() { return 5; } }
  static class D implements Shape { public int sides() { return 6; } }
  static class E implements Shape { public int sides() { return 7; } }

  // These functions are doubly recursive so that they are not inlined into main.

  // CHECK-LABEL: define {{.*}}callFourTargets
  // CHECK-NOT:   call i32 %
  // CHECK:       {{^[}]}}
  static int callFourTargets(Shape shape, int depth) {
    return depth == 0 ? shape.sides()
                      : callFourTargets(shape, depth - 1) * callFourTargets(shape, depth / 2) % 7;
  }

  // CHECK-LABEL: define {{.*}}callFiveTargets
  // CHECK-NOT:   {{^[}]}}
  // CHECK:       call i32 %
  static int callFiveTargets(Shape shape, int depth) {
    return depth == 0 ? shape.sides()
                      : callFiveTargets(shape, depth - 1) * callFiveTargets(shape, depth / 2) % 7;
  }

  public static void main(String[] args) {
    int n = args.length;
    Shape shape = n == 0 ? new A() : n == 1 ? new B() : n == 2 ? new C() : new D();
    System.out.println(callFourTargets(shape, n));
    System.out.println(callFiveTargets(n == 4 ? new E() : shape, n));
  }
}
