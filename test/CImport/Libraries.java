// libc and libm, through native methods.
// RUN: %run-configurations %s --import-c=stdio.h --import-c=stdlib.h --import-c=string.h \
// RUN:   --import-c=math.h
// RUN: env MINCC_GC_STRESS=1 %run-configurations %s --import-c=stdio.h \
// RUN:   --import-c=stdlib.h --import-c=string.h --import-c=math.h
import java.util.function.IntUnaryOperator;

public class Libraries {
  static native int abs(int n);
  static native double erf(double x);
  static native float sqrtf(float x);
  static native double frexp(double x, int[] exponent);
  static native int strlen(String text);
  static native String strstr(String text, String part);
  static native long strtoul(String text, long end, int base);
  static native long malloc(long size);
  static native void free(long memory);
  static native void memcpy(long to, double[] from, long size);
  static native void memcpy(double[] to, long from, long size);
  static native void puts(String text);

  public static void main(String[] args) {
    IntUnaryOperator size = Libraries::abs;
    System.out.println(size.applyAsInt(-7));           // CHECK: 7
    System.out.printf("%.4f%n", erf(1));               // CHECK-NEXT: 0.8427
    System.out.println(sqrtf(6.25f));                  // CHECK-NEXT: 2.5
    int[] exponent = new int[1];
    System.out.println(frexp(1024, exponent) + " " + exponent[0]); // CHECK-NEXT: 0.5 11

    System.out.println(strlen("naïve"));               // CHECK-NEXT: 6
    System.out.println(strstr("a naïve test", "na"));  // CHECK-NEXT: naïve test
    System.out.println(strstr("text", "absent"));      // CHECK-NEXT: null
    puts("from C");                                    // CHECK-NEXT: from C
    System.out.println(strtoul("4000000000", 0, 10));  // CHECK-NEXT: 4000000000

    long memory = malloc(16);
    double[] copy = new double[2];
    memcpy(memory, new double[] {1.5, 2.5}, 16);
    memcpy(copy, memory, 16);
    free(memory);
    System.out.println(copy[0] + copy[1]);             // CHECK-NEXT: 4.0

    try {
      malloc(-1);
    } catch (ArithmeticException e) {
      System.out.println(e.getMessage()); // CHECK-NEXT: -1 does not fit in the type 'unsigned
    }
    try {
      strlen("cut\0here");
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage()); // CHECK-NEXT: a string for C cannot hold the character 0
    }
  }
}
