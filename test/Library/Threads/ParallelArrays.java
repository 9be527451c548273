// Arrays.parallelSort, parallelSetAll and parallelPrefix agree with their sequential equivalents.
// RUN: %run-configurations %s %S/../Inputs/Show.java

import java.util.*;
import java.util.concurrent.ForkJoinPool;

public class ParallelArrays {
  static void checkSorts(int length, int valueCount) {
    Random random = new Random(length);
    int[] ints = new int[length];
    byte[] bytes = new byte[length];
    double[] doubles = new double[length];
    String[] strings = new String[length];
    double[] specials = {Double.NaN, -0.0, 0.0, Double.longBitsToDouble(-1), -1 / 0.0};
    for (int i = 0; i < length; i++) {
      ints[i] = random.nextInt(valueCount) - 3;
      bytes[i] = (byte)ints[i];
      doubles[i] = i % 3 == 0 ? specials[i % 5] : ints[i];
      strings[i] = Integer.toString(ints[i]);
    }
    int[] expectedInts = ints.clone();
    byte[] expectedBytes = bytes.clone();
    double[] expectedDoubles = doubles.clone();
    String[] expectedStrings = strings.clone();
    Arrays.sort(expectedInts, 1, length - 1);
    Arrays.parallelSort(ints, 1, length - 1);
    Arrays.sort(expectedBytes);
    Arrays.parallelSort(bytes);
    Arrays.sort(expectedDoubles);
    Arrays.parallelSort(doubles);
    Comparator<String> byLastDigit = Comparator.comparing(s -> s.charAt(s.length() - 1));
    Arrays.sort(expectedStrings, byLastDigit);
    Arrays.parallelSort(strings, byLastDigit);
    Show.values(Arrays.equals(ints, expectedInts), Arrays.equals(bytes, expectedBytes),
                Arrays.equals(doubles, expectedDoubles), Arrays.equals(strings, expectedStrings));
  }

  static void checkPrefix(int length) {
    long[] values = new long[length];
    Arrays.parallelSetAll(values, i -> 7L * i);
    Arrays.parallelPrefix(values, Long::sum);
    Integer[] lastNonZero = new Integer[length + 2];
    Arrays.parallelSetAll(lastNonZero, i -> i % 7001 == 0 ? i : 0);
    Arrays.parallelPrefix(lastNonZero, 1, length + 1, (a, b) -> b != 0 ? b : a);
    Show.values(Arrays.hashCode(values), Arrays.hashCode(lastNonZero));
  }

  static void checkAll() {
    checkSorts(2, 10);
    checkSorts(40_001, 1);
    checkSorts(70_000, 1_000_000);
    checkPrefix(0);
    checkPrefix(50_003);
  }

  public static void main(String[] args) {
    checkAll();
    new ForkJoinPool(5).submit(ParallelArrays::checkAll).join();
    Show.outcome(() -> {
      Arrays.parallelSort(new int[3], 2, 1);
      return null;
    });
  }
}
