// The boundary values at which the machine's or LLVM's operations are undefined.
// RUN: %run-configurations %s
public class Numbers {
  public static void main(String[] args) {
    for (int count : new int[] {-1, 0, 31, 32, 33, 64, 65})
      System.out.println((-7 << count) + " " + (-7 >> count) + " " + (-7 >>> count) + " "
          + (-7L << count) + " " + (-7L >>> count) + " " + (1 << (count + (1L << 32))));
    for (double d : new double[] {Double.NaN, 1e30, -1e30, 3e9, -2.9, 65537.5, -0.0})
      System.out.println((int) d + " " + (long) d + " " + (short) d + " " + (int) (char) d + " "
          + (int) (float) d + " " + d % 2.5 + " " + d % 3 + " " + (float) d % 2 + " "
          + -d + " " + (d == d) + (d != d) + (d < 0));
    for (long n : new long[] {Long.MIN_VALUE, Long.MAX_VALUE, -7, (1L << 53) + 1})
      for (long d : new long[] {-1, 2})
        System.out.println(n / d + " " + n % d + " " + -n + " " + (float) n + " " + (double) n);
    byte b = (byte) 200;
    char c = (char) b;
    System.out.println(b + " " + (int) c + " " + (float) c + " " + (c > 0) + " " + (b >>>= 1));
  }
}
