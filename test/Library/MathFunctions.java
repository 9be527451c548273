// The functions of Math whose results are exactly specified.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class MathFunctions {
  public static void main(String[] arguments) {
    Show.values(Math.multiplyHigh(Long.MIN_VALUE, 3), Math.floorMod(-7, 3), Math.ceilDiv(7, 2));
    Show.values(Math.round(-2.5), Math.round(0.49999999999999994), Math.round(2.5f),
                Math.round(1e30), Math.rint(2.5));
    Show.values(Math.min(0.0, -0.0), Math.max(1, Double.NaN), Math.pow(1, Double.NaN),
                Math.pow(2, 10), Math.cbrt(3375));
    Show.values(Math.ulp(1.0), Math.nextUp(1f), Math.toDegrees(Math.PI),
                Math.abs(Integer.MIN_VALUE), Math.clamp(9L, 1, 5));
    Show.outcome(() -> Math.addExact(Integer.MAX_VALUE, 1));
    Show.outcome(() -> Math.multiplyExact(1L << 32, 1L << 31));
    Show.outcome(() -> Math.floorDiv(1, 0));
  }
}
