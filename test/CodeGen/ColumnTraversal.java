// A loop that indexes a different row on each iteration fails at the first null or short row, and
// sees a row that has been replaced.
// RUN: %run-configurations %s
public class ColumnTraversal {
  static long steps;

  static void sumColumns(int[][] rows, int width, int first, int end) {
    for (int j = 0; j < width; j++)
      for (int k = first; k < end; k++)
        steps += ++rows[k][j];
  }

  static void sumWindows(int[][] rows, int height, int column) {
    for (int top = 0; top + height <= rows.length; top++)
      for (int k = top + height - 1; k >= top; k--)
        steps += rows[k][column] + 1;
  }

  static void sumWhileShrinking(int[][] rows, int[] shorter, int width) {
    for (int j = 0; j < width; j++) {
      for (int k = 0; k < rows.length; k++)
        steps += rows[k][j] + 1;
      rows[j] = shorter;
    }
  }

  static void sumAlternating(int[][] one, int[][] other, int width) {
    for (int j = 0; j < width; j++) {
      int[][] rows = j % 2 == 0 ? one : other;
      for (int k = 0; k < rows.length; k++)
        steps += rows[k][j] + 1;
    }
  }

  static void runAndReport(Runnable action) {
    steps = 0;
    try {
      action.run();
      System.out.println("passed: " + steps);
    } catch (NullPointerException e) {
      System.out.println("null: " + steps);
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(e.getMessage() + ": " + steps);
    }
  }

  static int[][] createGrid(int size, int index, int[] row) {
    int[][] grid = new int[size][size];
    grid[index] = row;
    return grid;
  }

  public static void main(String[] args) {
    int n = 30 + args.length;
    runAndReport(() -> sumColumns(new int[n][n], n, 0, n));
    // CHECK: passed: 900
    runAndReport(() -> sumColumns(createGrid(n, 29, new int[7]), n, 0, n));
    // CHECK-NEXT: Index 7 out of bounds for length 7: 239
    runAndReport(() -> sumColumns(createGrid(n, 0, null), n, 1, n));
    // CHECK-NEXT: passed: 870
    runAndReport(() -> sumColumns(createGrid(n, 12, null), n, 1, n));
    // CHECK-NEXT: null: 11
    runAndReport(() -> sumColumns(new int[n][n], n, 0, n + 1));
    // CHECK-NEXT: Index 30 out of bounds for length 30: 30
    runAndReport(() -> sumWindows(createGrid(n, 20, new int[3]), n - 14, n - 27));
    // CHECK-NEXT: Index 3 out of bounds for length 3: 80
    runAndReport(() -> sumWindows(new int[n][n], n - 25, n - 31));
    // CHECK-NEXT: Index -1 out of bounds for length 30: 0
    runAndReport(() -> sumWhileShrinking(new int[n][n], new int[4], n));
    // CHECK-NEXT: Index 4 out of bounds for length 4: 120
    runAndReport(() -> sumAlternating(new int[n][n], createGrid(n, 5, new int[2]), n));
    // CHECK-NEXT: Index 3 out of bounds for length 2: 95
  }
}
