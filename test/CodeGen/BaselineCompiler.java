// What the baseline compiler handles without LLVM: arguments beyond the registers, narrow and
// floating values, calls to and from code that LLVM compiled, and slots that loops come back to.
// RUN: %run-configurations %s
//
// It encodes the copy of the stack pointer as 8B, where LLVM uses 89.
// RUN: %mincc -O0 %s -o %t && llvm-objdump -d %t | FileCheck %s --check-prefix=ASM
// ASM-LABEL: <BaselineCompiler.compiledByLLVM>:
// ASM-NEXT: pushq
// ASM-NEXT: 48 89 e5
// ASM-LABEL: <BaselineCompiler.order>:
// ASM-NEXT: pushq
// ASM-NEXT: 48 8b ec
// ASM-LABEL: <BaselineCompiler.integers>:
// ASM-NEXT: pushq
// ASM-NEXT: 48 8b ec
// ASM-LABEL: <BaselineCompiler.search>:
// ASM-NEXT: pushq
// ASM-NEXT: 48 8b ec
// ASM-LABEL: <BaselineCompiler.acrossALoop>:
// ASM-NEXT: pushq
// ASM-NEXT: 48 8b ec
// ASM-LABEL: <BaselineCompiler.many>:
// ASM-NEXT: pushq
// ASM-NEXT: 48 8b ec

public class BaselineCompiler {
  static double many(int a, long b, byte c, short d, char e, boolean f, int g, byte h, double i,
                     float j, double k, double l, double m, double n, double o, double p, float q,
                     double r) {
    return a + b + c + d + e + (f ? 1 : 0) + g * h + i + j + k + l + m + n + o + p + q / r;
  }

  // The conversion to an integer leaves this one to LLVM.
  static long compiledByLLVM(byte h, float q) {
    return (long) many(1, 1L << 40, (byte) -3, (short) -4, '\uffff', true, 7, h, 1, 2, 3, 4, 5, 6, 7,
                       8, q, 0.5);
  }

  static String order(double x, float y) {
    return "" + (x < y) + (x <= y) + (x > y) + (x >= y) + (x == y) + (x != y) + -x + -y;
  }

  static String integers(int a, long b, byte c) {
    c *= 3;
    return a / 7 + " " + a % 7 + " " + b / -9 + " " + b % a + " " + (a >> 3) + " " + (a >>> 3) + " "
        + (b << 33) + " " + (b & 0xFFFFFFFFL) + " " + c + " " + (char) c % 1000 + " " + (float) b;
  }

  static int search(int key) {
    return switch (key) {
      case Integer.MIN_VALUE -> 1;
      case -5, 70 -> 2;
      case 0 -> 3;
      case 1000, 1001, 1002 -> 4;
      case Integer.MAX_VALUE -> 5;
      default -> 0;
    };
  }

  static int acrossALoop(int[] cells) {
    return cells[0] * 1000 + switch (cells[1]) {
      default -> {
        int sum = 0;
        for (int cell : cells)
          sum += cell > 2 ? cell * cells[0] : cells[2];
        yield sum;
      }
    };
  }

  public static void main(String[] args) {
    System.out.println(compiledByLLVM((byte) -8, 9.5f));
    for (double x : new double[] {1, 2, 3, Double.NaN})
      System.out.println(order(x, 2));
    System.out.println(integers(-100, -12345678901L, (byte) 100));
    for (int key : new int[] {Integer.MIN_VALUE, -6, -5, 0, 1, 70, 1002, 1003, Integer.MAX_VALUE})
      System.out.print(search(key));
    System.out.println(" " + acrossALoop(new int[] {5, 1, 2, 7}));
  }
}
