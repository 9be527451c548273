package java.lang;

/** The functions whose results are exact. The others would have to reproduce fdlibm bit for bit. */
public final class StrictMath {
  public static final double E = Math.E;
  public static final double PI = Math.PI;
  public static final double TAU = Math.TAU;

  private StrictMath() {}

  public static double abs(double x) { return Math.abs(x); }

  public static float abs(float x) { return Math.abs(x); }

  public static int abs(int x) { return Math.abs(x); }

  public static long abs(long x) { return Math.abs(x); }

  public static int absExact(int x) { return Math.absExact(x); }

  public static long absExact(long x) { return Math.absExact(x); }

  public static int addExact(int a, int b) { return Math.addExact(a, b); }

  public static long addExact(long a, long b) { return Math.addExact(a, b); }

  public static double ceil(double x) { return Math.ceil(x); }

  public static int ceilDiv(int a, int b) { return Math.ceilDiv(a, b); }

  public static long ceilDiv(long a, long b) { return Math.ceilDiv(a, b); }

  public static long ceilDiv(long a, int b) { return Math.ceilDiv(a, b); }

  public static int ceilDivExact(int a, int b) { return Math.ceilDivExact(a, b); }

  public static long ceilDivExact(long a, long b) { return Math.ceilDivExact(a, b); }

  public static int ceilMod(int a, int b) { return Math.ceilMod(a, b); }

  public static long ceilMod(long a, long b) { return Math.ceilMod(a, b); }

  public static int ceilMod(long a, int b) { return Math.ceilMod(a, b); }

  public static double clamp(double x, double low, double high) { return Math.clamp(x, low, high); }

  public static float clamp(float x, float low, float high) { return Math.clamp(x, low, high); }

  public static int clamp(long x, int low, int high) { return Math.clamp(x, low, high); }

  public static long clamp(long x, long low, long high) { return Math.clamp(x, low, high); }

  public static double copySign(double magnitude, double sign) {
    return Math.copySign(magnitude, Double.isNaN(sign) ? 1 : sign);
  }

  public static float copySign(float magnitude, float sign) {
    return Math.copySign(magnitude, Float.isNaN(sign) ? 1 : sign);
  }

  public static int decrementExact(int x) { return Math.decrementExact(x); }

  public static long decrementExact(long x) { return Math.decrementExact(x); }

  public static int divideExact(int a, int b) { return Math.divideExact(a, b); }

  public static long divideExact(long a, long b) { return Math.divideExact(a, b); }

  public static double floor(double x) { return Math.floor(x); }

  public static int floorDiv(int a, int b) { return Math.floorDiv(a, b); }

  public static long floorDiv(long a, long b) { return Math.floorDiv(a, b); }

  public static long floorDiv(long a, int b) { return Math.floorDiv(a, b); }

  public static int floorDivExact(int a, int b) { return Math.floorDivExact(a, b); }

  public static long floorDivExact(long a, long b) { return Math.floorDivExact(a, b); }

  public static int floorMod(int a, int b) { return Math.floorMod(a, b); }

  public static long floorMod(long a, long b) { return Math.floorMod(a, b); }

  public static int floorMod(long a, int b) { return Math.floorMod(a, b); }

  public static double fma(double a, double b, double c) { return Math.fma(a, b, c); }

  public static float fma(float a, float b, float c) { return Math.fma(a, b, c); }

  public static int getExponent(double x) { return Math.getExponent(x); }

  public static int getExponent(float x) { return Math.getExponent(x); }

  public static double IEEEremainder(double a, double b) { return Math.IEEEremainder(a, b); }

  public static int incrementExact(int x) { return Math.incrementExact(x); }

  public static long incrementExact(long x) { return Math.incrementExact(x); }

  public static double max(double a, double b) { return Math.max(a, b); }

  public static float max(float a, float b) { return Math.max(a, b); }

  public static int max(int a, int b) { return Math.max(a, b); }

  public static long max(long a, long b) { return Math.max(a, b); }

  public static double min(double a, double b) { return Math.min(a, b); }

  public static float min(float a, float b) { return Math.min(a, b); }

  public static int min(int a, int b) { return Math.min(a, b); }

  public static long min(long a, long b) { return Math.min(a, b); }

  public static int multiplyExact(int a, int b) { return Math.multiplyExact(a, b); }

  public static long multiplyExact(long a, int b) { return Math.multiplyExact(a, b); }

  public static long multiplyExact(long a, long b) { return Math.multiplyExact(a, b); }

  public static long multiplyFull(int a, int b) { return Math.multiplyFull(a, b); }

  public static long multiplyHigh(long a, long b) { return Math.multiplyHigh(a, b); }

  public static int negateExact(int x) { return Math.negateExact(x); }

  public static long negateExact(long x) { return Math.negateExact(x); }

  public static double nextAfter(double x, double direction) {
    return Math.nextAfter(x, direction);
  }

  public static float nextAfter(float x, double direction) { return Math.nextAfter(x, direction); }

  public static double nextDown(double x) { return Math.nextDown(x); }

  public static float nextDown(float x) { return Math.nextDown(x); }

  public static double nextUp(double x) { return Math.nextUp(x); }

  public static float nextUp(float x) { return Math.nextUp(x); }

  public static int powExact(int base, int exponent) { return Math.powExact(base, exponent); }

  public static long powExact(long base, int exponent) { return Math.powExact(base, exponent); }

  public static double random() { return Math.random(); }

  public static double rint(double x) { return Math.rint(x); }

  public static long round(double x) { return Math.round(x); }

  public static int round(float x) { return Math.round(x); }

  public static double scalb(double x, int exponent) { return Math.scalb(x, exponent); }

  public static float scalb(float x, int exponent) { return Math.scalb(x, exponent); }

  public static double signum(double x) { return Math.signum(x); }

  public static float signum(float x) { return Math.signum(x); }

  public static double sqrt(double x) { return Math.sqrt(x); }

  public static int subtractExact(int a, int b) { return Math.subtractExact(a, b); }

  public static long subtractExact(long a, long b) { return Math.subtractExact(a, b); }

  public static double toDegrees(double radians) { return Math.toDegrees(radians); }

  public static int toIntExact(long x) { return Math.toIntExact(x); }

  public static double toRadians(double degrees) { return Math.toRadians(degrees); }

  public static double ulp(double x) { return Math.ulp(x); }

  public static float ulp(float x) { return Math.ulp(x); }

  public static int unsignedMultiplyExact(int a, int b) { return Math.unsignedMultiplyExact(a, b); }

  public static long unsignedMultiplyExact(long a, int b) {
    return Math.unsignedMultiplyExact(a, b);
  }

  public static long unsignedMultiplyExact(long a, long b) {
    return Math.unsignedMultiplyExact(a, b);
  }

  public static long unsignedMultiplyHigh(long a, long b) {
    return Math.unsignedMultiplyHigh(a, b);
  }

  public static int unsignedPowExact(int base, int exponent) {
    return Math.unsignedPowExact(base, exponent);
  }

  public static long unsignedPowExact(long base, int exponent) {
    return Math.unsignedPowExact(base, exponent);
  }
}
