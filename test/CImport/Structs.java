// Structs of 4, 8, 12, 16 and 40 bytes are passed and returned by value. The C side is compiled by
// mincc, and then separately by the system's compiler, which shows that the calls follow the ABI.
// RUN: %run-configurations %s --import-c=math.h --import-c=Inputs/shapes.h %S/Inputs/shapes.c
// RUN: for Bits in 64 32; do cc -m$Bits -c %S/Inputs/shapes.c -o %t.o && \
// RUN:   %run-configurations %s --targets=$Bits --import-c=math.h --import-c=Inputs/shapes.h %t.o \
// RUN:   || exit 1; done
public class Structs {
  record S4(short a, byte b, int c) {}
  record S8(int n, float x) {}
  record S12(float x, int n, float y) {}
  record S16(double x, long n) {}
  record S40(double x, S8 inner, long n, float y, int m, double z) {}

  static native S4 twist_s4(S4 s);
  static native S8 twist_s8(S8 s);
  static native S12 twist_s12(S12 s);
  static native S16 twist_s16(S16 s);
  static native S40 twist_s40(S40 s);
  static native int sum_all(S4 a, S8 b, S12 c, S16 d, S40 e, S16 f, int g, S12 h);
  static native long lround(double x);

  static void show(double... numbers) {
    for (double x : numbers)
      System.out.print(lround(x) + " ");
    System.out.println();
  }

  public static void main(String[] args) {
    S4 a = twist_s4(new S4((short) 300, (byte) 7, 120));
    S8 b = twist_s8(new S8(5, 3));
    S12 c = twist_s12(new S12(7, 8, 9));
    S16 d = twist_s16(new S16(10, 11));
    S40 e = twist_s40(new S40(20, new S8(21, 22), 23, 24, 25, 26));
    show(a.a(), a.b(), a.c());
    show(b.n(), b.x());
    show(c.x(), c.n(), c.y());
    show(d.x(), d.n());
    show(e.x(), e.inner().n(), e.inner().x(), e.n(), e.y(), e.m(), e.z());
    show(sum_all(a, b, c, d, e, d, 125, c));
  }
}
// CHECK: 600 -7 220
// CHECK-NEXT: 6 6
// CHECK-NEXT: 9 -8 7
// CHECK-NEXT: 5 33
// CHECK-NEXT: 26 22 44 22 96 125 20
// CHECK-NEXT: 1397
