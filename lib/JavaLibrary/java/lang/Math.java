package java.lang;

import java.util.Random;
import java.util.function.LongBinaryOperator;
import mincc.Atomic;
import mincc.Machine;
import mincc.Symbol;

/** Numeric functions. */
public final class Math {
  public static final double E = 2.718281828459045;
  public static final double PI = 3.141592653589793;
  public static final double TAU = 2 * PI;

  private static Random generator;

  private Math() {}

  public static double random() {
    if (generator == null)
      Atomic.compareAndSet(generator, null, new Random());
    return generator.nextDouble();
  }

  // The C library's functions. Their last digit may differ from the JDK's, as Java allows.

  @Symbol("sin") public static native double sin(double x);

  @Symbol("cos") public static native double cos(double x);

  @Symbol("tan") public static native double tan(double x);

  @Symbol("asin") public static native double asin(double x);

  @Symbol("acos") public static native double acos(double x);

  @Symbol("atan") public static native double atan(double x);

  @Symbol("sinh") public static native double sinh(double x);

  @Symbol("cosh") public static native double cosh(double x);

  @Symbol("tanh") public static native double tanh(double x);

  @Symbol("exp") public static native double exp(double x);

  @Symbol("expm1") public static native double expm1(double x);

  @Symbol("log") public static native double log(double x);

  @Symbol("log10") public static native double log10(double x);

  @Symbol("log1p") public static native double log1p(double x);

  @Symbol("atan2") public static native double atan2(double a, double b);

  @Symbol("hypot") public static native double hypot(double a, double b);

  @Symbol("mincc_java_cbrt") public static native double cbrt(double x);

  @Symbol("pow") private static native double nativePow(double base, double exponent);

  public static double pow(double base, double exponent) {
    if (exponent == 2)
      return base * base;
    // C's pow returns 1 for these operands, but Java's returns NaN.
    return abs(base) == 1 && !Double.isFinite(exponent) ? Double.NaN : nativePow(base, exponent);
  }

  // Exact operations on floating-point numbers.

  @Symbol("llvm.sqrt.f64") public static native double sqrt(double x);

  @Symbol("llvm.floor.f64") public static native double floor(double x);

  @Symbol("llvm.ceil.f64") public static native double ceil(double x);

  @Symbol("llvm.rint.f64") public static native double rint(double x);

  @Symbol("remainder") public static native double IEEEremainder(double a, double b);

  public static double toRadians(double degrees) { return degrees * (PI / 180); }

  public static double toDegrees(double radians) { return radians * (180 / PI); }

  public static long round(double x) {
    // Adding a half first would round twice.
    double floor = floor(x);
    return (long)(x - floor >= 0.5 ? floor + 1 : floor);
  }

  public static int round(float x) { return (int)floor(x + 0.5); }

  @Symbol("llvm.fabs.f64") public static native double abs(double x);

  @Symbol("llvm.maximum.f64") public static native double max(double a, double b);

  @Symbol("llvm.minimum.f64") public static native double min(double a, double b);

  @Symbol("llvm.copysign.f64") public static native double copySign(double magnitude, double sign);

  @Symbol("llvm.fma.f64") public static native double fma(double a, double b, double c);

  @Symbol("scalbn") public static native double scalb(double x, int exponent);

  public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }

  public static double nextUp(double x) { return nextAfter(x, Double.POSITIVE_INFINITY); }

  public static double nextDown(double x) { return nextAfter(x, Double.NEGATIVE_INFINITY); }

  public static int getExponent(double x) {
    return (int)(Machine.doubleToBits(abs(x)) >>> Double.PRECISION - 1) - Double.MAX_EXPONENT;
  }

  public static double ulp(double x) {
    return Double.isFinite(x)
        ? scalb(1.0, max(getExponent(x), Double.MIN_EXPONENT) - Double.PRECISION + 1)
        : abs(x);
  }

  public static double clamp(double x, double low, double high) {
    if (low != low || high != high)
      throw new IllegalArgumentException(low != low ? "min is NaN" : "max is NaN");
    if (Double.compare(low, high) > 0)
      throw new IllegalArgumentException(low + " > " + high);
    return min(high, max(x, low));
  }

  @Symbol("llvm.fabs.f32") public static native float abs(float x);

  @Symbol("llvm.maximum.f32") public static native float max(float a, float b);

  @Symbol("llvm.minimum.f32") public static native float min(float a, float b);

  @Symbol("llvm.copysign.f32") public static native float copySign(float magnitude, float sign);

  @Symbol("llvm.fma.f32") public static native float fma(float a, float b, float c);

  @Symbol("scalbnf") public static native float scalb(float x, int exponent);

  public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }

  public static float nextUp(float x) { return nextAfter(x, Double.POSITIVE_INFINITY); }

  public static float nextDown(float x) { return nextAfter(x, Double.NEGATIVE_INFINITY); }

  public static int getExponent(float x) {
    return (int)(Machine.floatToBits(abs(x)) >>> Float.PRECISION - 1) - Float.MAX_EXPONENT;
  }

  public static float ulp(float x) {
    return Float.isFinite(x)
        ? scalb(1.0f, max(getExponent(x), Float.MIN_EXPONENT) - Float.PRECISION + 1)
        : abs(x);
  }

  public static float clamp(float x, float low, float high) {
    if (low != low || high != high)
      throw new IllegalArgumentException(low != low ? "min is NaN" : "max is NaN");
    if (Float.compare(low, high) > 0)
      throw new IllegalArgumentException(low + " > " + high);
    return min(high, max(x, low));
  }

  @Symbol("nextafter") public static native double nextAfter(double x, double direction);

  @Symbol("mincc_java_next_float") public static native float nextAfter(float x, double direction);

  // Integers.

  public static int abs(int x) { return x < 0 ? -x : x; }

  public static int max(int a, int b) { return a > b ? a : b; }

  public static int min(int a, int b) { return a < b ? a : b; }

  public static int floorDiv(int a, int b) { return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0); }

  public static int ceilDiv(int a, int b) { return a / b + (a % b != 0 && (a ^ b) >= 0 ? 1 : 0); }

  public static int floorMod(int a, int b) {
    int remainder = a % b;
    return remainder != 0 && (a ^ b) < 0 ? remainder + b : remainder;
  }

  public static int ceilMod(int a, int b) { return a - ceilDiv(a, b) * b; }

  public static long abs(long x) { return x < 0 ? -x : x; }

  public static long max(long a, long b) { return a > b ? a : b; }

  public static long min(long a, long b) { return a < b ? a : b; }

  public static long floorDiv(long a, long b) {
    return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0);
  }

  public static long ceilDiv(long a, long b) {
    return a / b + (a % b != 0 && (a ^ b) >= 0 ? 1 : 0);
  }

  public static long floorMod(long a, long b) {
    long remainder = a % b;
    return remainder != 0 && (a ^ b) < 0 ? remainder + b : remainder;
  }

  public static long ceilMod(long a, long b) { return a - ceilDiv(a, b) * b; }

  public static long floorDiv(long a, int b) { return floorDiv(a, (long)b); }

  public static long ceilDiv(long a, int b) { return ceilDiv(a, (long)b); }

  public static int floorMod(long a, int b) { return (int)floorMod(a, (long)b); }

  public static int ceilMod(long a, int b) { return (int)ceilMod(a, (long)b); }

  public static int clamp(long x, int low, int high) {
    return (int)clamp(x, (long)low, (long)high);
  }

  public static long clamp(long x, long low, long high) {
    if (low > high)
      throw new IllegalArgumentException(low + " > " + high);
    return min(high, max(x, low));
  }

  public static long multiplyFull(int a, int b) { return (long)a * b; }

  public static long multiplyHigh(long a, long b) {
    return unsignedMultiplyHigh(a, b) - (a >> 63 & b) - (b >> 63 & a);
  }

  @Symbol("mincc_java_multiply_high")
  public static native long unsignedMultiplyHigh(long a, long b);

  // Integer arithmetic that throws on overflow.

  public static int toIntExact(long x) {
    if ((int)x != x)
      throw new ArithmeticException("integer overflow");
    return (int)x;
  }

  private static long checkOverflow(boolean overflowed, long result) {
    if (overflowed)
      throw new ArithmeticException("long overflow");
    return result;
  }

  public static int addExact(int a, int b) { return toIntExact((long)a + b); }

  public static int subtractExact(int a, int b) { return toIntExact((long)a - b); }

  public static int multiplyExact(int a, int b) { return toIntExact((long)a * b); }

  public static int divideExact(int a, int b) { return toIntExact((long)a / b); }

  public static long addExact(long a, long b) {
    return checkOverflow(((a + b ^ a) & (a + b ^ b)) < 0, a + b);
  }

  public static long subtractExact(long a, long b) {
    return checkOverflow(((a ^ b) & (a - b ^ a)) < 0, a - b);
  }

  public static long multiplyExact(long a, int b) { return multiplyExact(a, (long)b); }

  public static long multiplyExact(long a, long b) {
    return checkOverflow(multiplyHigh(a, b) != a * b >> 63, a * b);
  }

  public static long divideExact(long a, long b) { return b == -1 ? negateExact(a) : a / b; }

  public static int floorDivExact(int a, int b) { return toIntExact(floorDiv((long)a, b)); }

  public static int ceilDivExact(int a, int b) { return toIntExact(ceilDiv((long)a, b)); }

  public static long floorDivExact(long a, long b) {
    return b == -1 ? negateExact(a) : floorDiv(a, b);
  }

  public static long ceilDivExact(long a, long b) {
    return b == -1 ? negateExact(a) : ceilDiv(a, b);
  }

  public static int unsignedMultiplyExact(int a, int b) {
    long product = Integer.toUnsignedLong(a) * Integer.toUnsignedLong(b);
    if (product >>> Integer.SIZE != 0)
      throw new ArithmeticException("unsigned integer overflow");
    return (int)product;
  }

  public static long unsignedMultiplyExact(long a, int b) {
    return unsignedMultiplyExact(a, Integer.toUnsignedLong(b));
  }

  public static long unsignedMultiplyExact(long a, long b) {
    if (unsignedMultiplyHigh(a, b) != 0)
      throw new ArithmeticException("unsigned long overflow");
    return a * b;
  }

  public static int powExact(int base, int exponent) {
    return (int)raise(base, exponent, (a, b) -> multiplyExact((int)a, (int)b));
  }

  public static long powExact(long base, int exponent) {
    return raise(base, exponent, (a, b) -> multiplyExact(a, b));
  }

  public static int unsignedPowExact(int base, int exponent) {
    return (int)raise(base, exponent, (a, b) -> unsignedMultiplyExact((int)a, (int)b));
  }

  public static long unsignedPowExact(long base, int exponent) {
    return raise(base, exponent, (a, b) -> unsignedMultiplyExact(a, b));
  }

  /** Exponentiation by squaring. No intermediate product is larger than the result. */
  private static long raise(long base, int exponent, LongBinaryOperator multiplication) {
    if (exponent < 0)
      throw new ArithmeticException("negative exponent");
    long result = 1;
    for (; exponent != 0; exponent >>= 1) {
      if ((exponent & 1) != 0)
        result = multiplication.applyAsLong(result, base);
      if (exponent > 1)
        base = multiplication.applyAsLong(base, base);
    }
    return result;
  }

  public static int incrementExact(int x) { return addExact(x, 1); }

  public static int decrementExact(int x) { return subtractExact(x, 1); }

  public static int negateExact(int x) { return subtractExact(0, x); }

  public static int absExact(int x) {
    if (x == Integer.MIN_VALUE)
      throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    return abs(x);
  }

  public static long incrementExact(long x) { return addExact(x, 1); }

  public static long decrementExact(long x) { return subtractExact(x, 1); }

  public static long negateExact(long x) { return subtractExact(0, x); }

  public static long absExact(long x) {
    if (x == Long.MIN_VALUE)
      throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    return abs(x);
  }
}
