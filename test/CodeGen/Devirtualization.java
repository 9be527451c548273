// RUN: %mincc -O2 -emit-llvm %s -o - | FileCheck %s --check-prefix=DIRECT
// RUN: %mincc -O0 -emit-llvm %s -o - | FileCheck %s --check-prefix=VIRTUAL
public class Devirtualization {
  interface Shape { int sides(); }
  static class Triangle implements Shape { public int sides() { return 3; } }
  static class Square implements Shape { public int sides() { return 4; } }

  // With two targets, both are inlined and neither is left in the module.
  // DIRECT-NOT: {{(define|call) .*}}.sides
  // VIRTUAL: %sides = load ptr, ptr %slot
  // VIRTUAL: call i32 %sides(
  public static void main(String[] args) {
    Shape[] shapes = {new Triangle(), new Square()};
    System.out.println(shapes[args.length].sides());
  }
}
