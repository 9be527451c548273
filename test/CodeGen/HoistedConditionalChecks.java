// A check that runs on only some iterations is hoisted for those iterations, and a loop that counts
// down to a variable is vectorised.
// RUN: %run-configurations %s
// RUN: %mincc -march=haswell -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// IR-DAG: call <8 x i32> @llvm.masked.load
// IR-DAG: xor <4 x i64>
import java.util.Arrays;

public class HoistedConditionalChecks {
  static void smooth(int[] from, int[] to, int first, int last, int distance) {
    for (int i = 0; i < to.length; i++)
      to[i] = (i > first ? from[i - distance] : 0) + (i != last ? from[i + 1] : 0);
  }

  static void flip(long[] bits, int lowest) {
    for (int i = bits.length - 1; i >= lowest; i--)
      bits[i] ^= 1;
  }

  public static void main(String[] args) {
    int n = 40 + args.length;
    int[] ones = new int[n];
    Arrays.fill(ones, 1);
    for (int[] bounds : new int[][] {{0, 39, 1}, {4, 39, 5}, {4, 39, 6}, {0, 38, 1}, {99, 39, 99}}) {
      int[] sums = new int[n];
      try {
        smooth(ones, sums, bounds[0], bounds[1], bounds[2]);
      } catch (ArrayIndexOutOfBoundsException e) {
        System.out.print(e.getMessage() + ": ");
      }
      System.out.println(Arrays.stream(sums).sum());
    }
    // CHECK: {{^}}78
    // CHECK-NEXT: {{^}}74
    // CHECK-NEXT: Index -1 out of bounds for length 40: 5
    // CHECK-NEXT: Index 40 out of bounds for length 40: 76
    // CHECK-NEXT: {{^}}39

    for (int lowest : new int[] {0, 7, 39, 40, Integer.MIN_VALUE}) {
      long[] bits = new long[n];
      try {
        flip(bits, lowest);
      } catch (ArrayIndexOutOfBoundsException e) {
        System.out.print("failed: ");
      }
      System.out.print(Arrays.stream(bits).sum() + " ");
    }
    System.out.println(); // CHECK-NEXT: 40 33 1 0 failed: 40
  }
}
