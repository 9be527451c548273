// A conditional store in a loop changes only the elements for which its condition holds.
// RUN: %run-configurations %s
import java.util.Arrays;

public class ConditionalStores {
  static void bubble(double[] a, int length) {
    for (int i = 0; i < length; i++)
      for (int j = 0; j + 1 < length - i; j++)
        if (a[j] > a[j + 1]) {
          double first = a[j];
          a[j] = a[j + 1];
          a[j + 1] = first;
        }
  }

  // a[i] and a[j] alias when j equals i.
  static int exchange(long[] a) {
    int swaps = 0;
    for (int i = 0; i < a.length; i++)
      for (int j = i; j < a.length; j++)
        if (a[j] <= a[i]) {
          long first = a[i];
          a[i] = a[j];
          a[j] = first;
          swaps++;
        }
    return swaps;
  }

  static void relax(int[] best, int[] other, int step) {
    for (int j = 0; j < best.length; j++)
      if (other[j] + step < best[j])
        best[j] = other[j] + step - 1;
  }

  public static void main(String[] args) {
    double[] reals = {3, -0.0, 0.0, Double.NaN, 2, -1};
    try {
      for (int length = 6; length < 9 + args.length; length++)
        bubble(reals, length);
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(Arrays.toString(reals)); // CHECK: [-0.0, 0.0, 3.0, NaN, -1.0, 2.0]
    }

    long[] longs = {5, 3, 5, -2, 9, 0};
    System.out.println(exchange(longs) + " " + Arrays.toString(longs));
    // CHECK-NEXT: 15 [-2, 0, 3, 5, 5, 9]

    int[] best = new int[37 + args.length], other = new int[best.length];
    Arrays.setAll(other, j -> j % 3 - 1);
    for (int step = 0; step > -2 - args.length; step--) {
      relax(best, other, step);
      relax(other, other, step);
    }
    System.out.println(Arrays.stream(best).sum() + " " + Arrays.stream(other).sum());
    // CHECK-NEXT: {{^}}-50 -75
  }
}
