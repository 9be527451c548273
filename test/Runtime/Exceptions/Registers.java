// Unwinding restores the callee-saved registers that hold a handler's variables.
// RUN: %run-configurations %s --all-levels
public class Registers {
  static long deep(int n, long a, long b, long c, long d, long e, long f, long g, double h) {
    if (n == 0)
      throw new IllegalStateException("" + (a ^ b ^ c ^ d ^ e ^ f ^ g) + " " + h);
    long below = deep(n - 1, b + 1, c * 3, d - a, e ^ n, f + g, g * 5, a, h * 1.5);
    return below * a + b * c - d * e + f * g + (long) h;
  }

  public static void main(String[] args) {
    int p = args.length + 1, q = 2, r = 3, s = 4, t = 5;
    double u = 0.5;
    String last = "";
    for (int i = 0; i < 20000; i++) {
      try {
        p += q;
        t += deep(i % 7, p, q, r, s, t, i, 9, u);
      } catch (IllegalStateException e) {
        q = q * 31 + r;
        r = r * 17 + s;
        s = s * 13 + t;
        t = t * 7 + p;
        u += 0.25;
        last = e.getMessage();
      }
    }
    System.out.println(p + " " + q + " " + r + " " + s + " " + t + " " + u + " " + last);
  }
}
