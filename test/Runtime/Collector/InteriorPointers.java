// An array stays alive while the optimised code holds only a pointer into it, or just outside it.
// RUN: %run-configurations %s --all-levels
// RUN: env MINCC_GC_STRESS=1 %run-configurations %s --all-levels
public class InteriorPointers {
  static Object garbage;

  static int[] createOnes(int length) {
    int[] array = new int[length];
    for (int i = 0; i < length; i++)
      array[i] = 1;
    return array;
  }

  /** Reuses the memory of any array of this length that has been freed. */
  static int allocateGarbage(int length, int times) {
    for (int i = 0; i < times; i++) {
      int[] array = new int[length];
      array[length / 2] = 1000;
      garbage = array;
    }
    return 1;
  }

  // The element's address is computed before the right side runs.
  static int throughMiddle(int length) {
    return createOnes(length)[length / 2] += allocateGarbage(length, 10000000 / length);
  }

  static int withOffset(int length, int k) {
    int[] a = createOnes(length);
    int sum = 0;
    for (int i = k; i < k + length; i++) {
      garbage = new int[length];
      sum += a[i - k];
    }
    return sum;
  }

  static int beforeNonAllocatingLoop(int length, int k) {
    int[] a = createOnes(length);
    int sum = 0;
    for (int iteration = 0; iteration < 20; iteration++) {
      allocateGarbage(length, 500000 / length);
      for (int i = k; i < k + length; i++)
        sum += a[i - k];
    }
    return sum;
  }

  public static void main(String[] args) {
    int k = 1000000 + args.length;
    // CHECK: 2 1500 30000
    // CHECK-NEXT: 2 5000 100000
    for (int length : new int[] {1500, 5000})
      System.out.println(
          throughMiddle(length) + " " + withOffset(length, k) + " "
          + beforeNonAllocatingLoop(length, k));
  }
}
