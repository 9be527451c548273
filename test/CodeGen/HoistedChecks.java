// A versioned loop still fails on the same iteration, with the same values.
// RUN: %run-configurations %s
// RUN: %mincc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// IR: fadd <2 x double>
public class HoistedChecks {
  static int[] counts = new int[40];

  static class Late {
    static int factor = printCounts();
  }

  static int printCounts() {
    System.out.println("initialised after " + counts[0] + " " + counts[30]);
    return 3;
  }

  static void add(double[][] to, double[][] from, int row, int shift, int n) {
    for (int j = 0; j < n; j++)
      to[row][j] += from[row + 1][j + shift];
  }

  static void addDescending(int[] a, int high, int low, int step) {
    for (int i = high; i >= low; i -= 2)
      a[i - step] += i;
  }

  static void countNearMaximum(int first) {
    for (int i = first; i <= Integer.MAX_VALUE; i++)
      counts[i - first]++;
  }

  static int sumConditionally(int[][] rows, int row, Object candidate, int[] selectors) {
    int sum = 0;
    for (int i = 0; i < selectors.length; i++) {
      if (selectors[i] > 0)
        sum += rows[row][i];
      if (candidate instanceof int[][] grid)
        sum += grid[0][i];
    }
    return sum;
  }

  static void addAliased(int[] a, int[] b, int k, int n) {
    for (int i = 0; i < n; i++)
      a[i] += b[k];
  }

  static void swapBuffers(int[][] from, int[][] to, int divisor, int iterations) {
    for (int iteration = 0; iteration < iterations; iteration++) {
      for (int j = 0; j < 20; j++)
        if (from[0][j] > 0)
          to[iteration % divisor][j] = from[0][j] + 1;
      int[][] other = from;
      from = to;
      to = other;
    }
  }

  static void runAndReport(Runnable action) {
    try {
      action.run();
      System.out.print("passed: ");
    } catch (NullPointerException e) {
      System.out.print("null: ");
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.print(e.getMessage() + ": ");
    }
  }

  public static void main(String[] args) {
    int zero = args.length;
    for (int i = 0; i < 40 + zero; i++)
      counts[i] = i < 20 ? 1 : Late.factor;
    // CHECK: initialised after 1 0

    for (int shift : new int[] {zero, 3, -1, Integer.MAX_VALUE}) {
      double[][] to = new double[2][40], from = new double[2][40];
      java.util.Arrays.fill(from[1], 1);
      runAndReport(() -> add(to, from, zero, shift, 40 + zero));
      System.out.println(to[0][0] + " " + to[0][36] + " " + to[0][37]);
    }
    // CHECK-NEXT: passed: 1.0 1.0 1.0
    // CHECK-NEXT: Index 40 out of bounds for length 40: 1.0 1.0 0.0
    // CHECK-NEXT: Index -1 out of bounds for length 40: 0.0 0.0 0.0
    // CHECK-NEXT: Index 2147483647 out of bounds for length 40: 0.0 0.0 0.0

    for (int step : new int[] {zero, 1, 2}) {
      int[] a = new int[40];
      runAndReport(() -> addDescending(a, 39 + zero, zero, step));
      System.out.println(a[0] + " " + a[1]);
    }
    // CHECK-NEXT: passed: 0 1
    // CHECK-NEXT: passed: 1 0
    // CHECK-NEXT: Index -1 out of bounds for length 40: 0 3

    runAndReport(() -> countNearMaximum(Integer.MAX_VALUE - 5 + zero));
    System.out.println(counts[39]);
    // CHECK-NEXT: Index 40 out of bounds for length 40: 4

    int[] none = new int[20 + zero], last = none.clone();
    last[19] = 1;
    for (int[][] rows : new int[][][] {null, {}, {null}, {last}})
      for (int[] selectors : new int[][] {none, last})
        runAndReport(() -> System.out.print(sumConditionally(rows, zero, zero > 0 ? rows : "text", selectors)));
    System.out.println();
    // CHECK-NEXT: 0passed: null: 0passed: Index 0 out of bounds for length 0: 0passed: null: 0passed: 1passed:

    for (int divisor : new int[] {1, -1, 2}) {
      int[][] first = {last.clone()}, second = new int[1][20];
      runAndReport(() -> swapBuffers(first, second, divisor, 3 + zero));
      System.out.print(second[0][19] + " ");
    }
    runAndReport(() -> swapBuffers(new int[][] {none}, null, zero, 1 + zero));
    System.out.println();
    // CHECK-NEXT: passed: 4 passed: 4 Index 1 out of bounds for length 1: 2 passed:

    for (int[] other : new int[][] {last.clone(), last}) {
      last[3] = other[3] = 1;
      addAliased(last, other, 3 + zero, 19 + zero);
      System.out.println(last[2] + " " + last[18]);
    }
    // CHECK-NEXT: 1 1
    // CHECK-NEXT: 2 3
  }
}
