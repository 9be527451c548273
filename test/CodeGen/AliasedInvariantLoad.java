// A load from an invariant address sees the store of the one iteration that writes that element.
// RUN: %run-configurations %s
public class AliasedInvariantLoad {
  static void addElement(int[] row, int k, int first, int end) {
    for (int j = first; j < end; j++)
      row[j] += row[k];
  }

  public static void main(String[] args) {
    int n = 100 + args.length;
    for (int k : new int[] {0, 10, 11, 47, 89, 90, 99}) {
      int[] row = new int[n];
      for (int j = 0; j < n; j++)
        row[j] = 1;
      addElement(row, k, n - 90, n - 10);
      int sum = 0;
      for (int value : row)
        sum += value;
      System.out.print(sum + " ");
    }
    System.out.println(); // CHECK: 180 259 258 222 180 180 180
  }
}
