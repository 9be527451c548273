// The allocated lengths of an array type can remove bounds checks, so every allocation must be seen.
// RUN: %run-configurations %s
// RUN: %mincc -O1 -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
public class KnownLengths {
  interface Shape {}
  static class Square implements Shape {}

  static double[][] points = new double[100][3];
  static long[] pair = {1, 2}, four = new long[4];

  // IR-LABEL: define {{.*}}countAxes
  // IR-NOT:   load i32
  // IR:       {{^[}]}}
  static int countAxes(double[] point, int depth) {
    return depth == 0 ? point.length : countAxes(point, depth - 1) * countAxes(point, depth - 1) % 7;
  }

  static void read(Runnable access) {
    try {
      access.run();
      System.out.println("inside");
    } catch (RuntimeException e) {
      System.out.println(e instanceof NullPointerException ? "null" : e.getMessage());
    }
  }

  static int measure(Object[] array) { return array.length; }
  static int measure(float... values) { return values.length; }

  public static void main(String[] args) {
    int zero = args.length;
    // CHECK: 4
    System.out.println(countAxes(points[zero], zero + 2));
    // CHECK-NEXT: inside
    // CHECK-NEXT: Index 3 out of bounds for length 3
    // CHECK-NEXT: null
    read(() -> points[99][zero + 2]++);
    read(() -> points[99][zero + 3]++);
    points[zero] = null;
    read(() -> System.out.println(points[0].length));

    // CHECK-NEXT: inside
    // CHECK-NEXT: Index 2 out of bounds for length 2
    read(() -> (zero == 0 ? four : pair)[3]++);
    read(() -> (zero == 0 ? pair.clone() : four)[2]++);

    // An array of a subtype, a list of arguments, and a constructor reference.
    // CHECK-NEXT: 5 2 100 1 3 7 6
    Shape[] shapes = zero == 0 ? new Square[5] : new Shape[2];
    java.util.function.IntFunction<short[]> maker = short[]::new;
    System.out.println(shapes.length + " " + measure(new Shape[2]) + " " + measure(points) + " " +
                       measure(1f) + " " + measure(1f, 2f, 3f) + " " + maker.apply(7).length + " " +
                       new short[6].length);
  }
}
