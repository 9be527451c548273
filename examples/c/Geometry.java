// Calls a C file of its own:
//   mincc --run --import-c=geometry.h Geometry.java geometry.c
public class Geometry {
  record Point(double x, double y) {}

  static native Point midpoint(Point a, Point b);
  static native double area(double[] xs, double[] ys, int count);

  public static void main(String[] args) {
    System.out.println(midpoint(new Point(0, 0), new Point(4, 2)));
    System.out.println("area " + area(new double[] {0, 6, 0}, new double[] {0, 0, 3}, 3));
  }
}
