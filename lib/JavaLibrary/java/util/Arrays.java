package java.util;

import java.lang.reflect.Array;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mincc.Machine;
import mincc.stream.DoublePipeline;
import mincc.stream.IntPipeline;
import mincc.stream.LongPipeline;
import mincc.stream.ObjectPipeline;
import mincc.stream.Sources;

/** Operations on arrays. Java has no generics over primitives, so each has one copy per type. */
public final class Arrays {
  private Arrays() {}

  // Sorting. Primitives are sorted by native code, which adds no compile time.

  public static void sort(byte[] array) { PrimitiveSort.sort(array, 0, array.length); }

  public static void sort(byte[] array, int from, int to) {
    checkRange(array.length, from, to);
    PrimitiveSort.sort(array, from, to);
  }

  public static void sort(char[] array) { PrimitiveSort.sort(array, 0, array.length); }

  public static void sort(char[] array, int from, int to) {
    checkRange(array.length, from, to);
    PrimitiveSort.sort(array, from, to);
  }

  public static void sort(short[] array) { PrimitiveSort.sort(array, 0, array.length); }

  public static void sort(short[] array, int from, int to) {
    checkRange(array.length, from, to);
    PrimitiveSort.sort(array, from, to);
  }

  public static void sort(int[] array) { PrimitiveSort.sort(array, 0, array.length); }

  public static void sort(int[] array, int from, int to) {
    checkRange(array.length, from, to);
    PrimitiveSort.sort(array, from, to);
  }

  public static void sort(long[] array) { PrimitiveSort.sort(array, 0, array.length); }

  public static void sort(long[] array, int from, int to) {
    checkRange(array.length, from, to);
    PrimitiveSort.sort(array, from, to);
  }

  public static void sort(float[] array) { PrimitiveSort.sort(array, 0, array.length); }

  public static void sort(float[] array, int from, int to) {
    checkRange(array.length, from, to);
    PrimitiveSort.sort(array, from, to);
  }

  public static void sort(double[] array) { PrimitiveSort.sort(array, 0, array.length); }

  public static void sort(double[] array, int from, int to) {
    checkRange(array.length, from, to);
    PrimitiveSort.sort(array, from, to);
  }

  public static void parallelSort(byte[] array) { parallelSort(array, 0, array.length); }

  public static void parallelSort(byte[] array, int from, int to) {
    checkRange(array.length, from, to);
    ParallelArrays.sortPrimitives(from, to,
                                  (start, end)
                                      -> PrimitiveSort.partition(array, start, end),
                                  (start, end) -> PrimitiveSort.sort(array, start, end));
  }

  public static void parallelSort(char[] array) { parallelSort(array, 0, array.length); }

  public static void parallelSort(char[] array, int from, int to) {
    checkRange(array.length, from, to);
    ParallelArrays.sortPrimitives(from, to,
                                  (start, end)
                                      -> PrimitiveSort.partition(array, start, end),
                                  (start, end) -> PrimitiveSort.sort(array, start, end));
  }

  public static void parallelSort(short[] array) { parallelSort(array, 0, array.length); }

  public static void parallelSort(short[] array, int from, int to) {
    checkRange(array.length, from, to);
    ParallelArrays.sortPrimitives(from, to,
                                  (start, end)
                                      -> PrimitiveSort.partition(array, start, end),
                                  (start, end) -> PrimitiveSort.sort(array, start, end));
  }

  public static void parallelSort(int[] array) { parallelSort(array, 0, array.length); }

  public static void parallelSort(int[] array, int from, int to) {
    checkRange(array.length, from, to);
    ParallelArrays.sortPrimitives(from, to,
                                  (start, end)
                                      -> PrimitiveSort.partition(array, start, end),
                                  (start, end) -> PrimitiveSort.sort(array, start, end));
  }

  public static void parallelSort(long[] array) { parallelSort(array, 0, array.length); }

  public static void parallelSort(long[] array, int from, int to) {
    checkRange(array.length, from, to);
    ParallelArrays.sortPrimitives(from, to,
                                  (start, end)
                                      -> PrimitiveSort.partition(array, start, end),
                                  (start, end) -> PrimitiveSort.sort(array, start, end));
  }

  public static void parallelSort(float[] array) { parallelSort(array, 0, array.length); }

  public static void parallelSort(float[] array, int from, int to) {
    checkRange(array.length, from, to);
    ParallelArrays.sortPrimitives(from, to,
                                  (start, end)
                                      -> PrimitiveSort.partition(array, start, end),
                                  (start, end) -> PrimitiveSort.sort(array, start, end));
  }

  public static void parallelSort(double[] array) { parallelSort(array, 0, array.length); }

  public static void parallelSort(double[] array, int from, int to) {
    checkRange(array.length, from, to);
    ParallelArrays.sortPrimitives(from, to,
                                  (start, end)
                                      -> PrimitiveSort.partition(array, start, end),
                                  (start, end) -> PrimitiveSort.sort(array, start, end));
  }

  public static void sort(Object[] array) { TimSort.sort(array, 0, array.length, null); }

  public static void sort(Object[] array, int from, int to) { sort(array, from, to, null); }

  public static <T> void sort(T[] array, Comparator<? super T> comparator) {
    TimSort.sort(array, 0, array.length, comparator);
  }

  public static <T> void sort(T[] array, int from, int to, Comparator<? super T> comparator) {
    checkRange(array.length, from, to);
    TimSort.sort(array, from, to, comparator);
  }

  public static <T extends Comparable<? super T>> void parallelSort(T[] array) {
    parallelSort(array, 0, array.length, null);
  }

  public static <T extends Comparable<? super T>> void parallelSort(T[] array, int from, int to) {
    parallelSort(array, from, to, null);
  }

  public static <T> void parallelSort(T[] array, Comparator<? super T> comparator) {
    parallelSort(array, 0, array.length, comparator);
  }

  public static <T> void parallelSort(T[] array, int from, int to,
                                      Comparator<? super T> comparator) {
    checkRange(array.length, from, to);
    ParallelArrays.sortObjects(array, from, to, comparator);
  }

  // Searching. Among equal elements, which one is found depends on this sequence of probes.

  public static int binarySearch(byte[] array, byte key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch(byte[] array, int from, int to, byte key) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = Byte.compare(array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  public static int binarySearch(char[] array, char key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch(char[] array, int from, int to, char key) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = Character.compare(array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  public static int binarySearch(short[] array, short key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch(short[] array, int from, int to, short key) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = Short.compare(array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  public static int binarySearch(int[] array, int key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch(int[] array, int from, int to, int key) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = Integer.compare(array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  public static int binarySearch(long[] array, long key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch(long[] array, int from, int to, long key) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = Long.compare(array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  public static int binarySearch(float[] array, float key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch(float[] array, int from, int to, float key) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = Float.compare(array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  public static int binarySearch(double[] array, double key) {
    return binarySearch(array, 0, array.length, key);
  }

  public static int binarySearch(double[] array, int from, int to, double key) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = Double.compare(array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  public static int binarySearch(Object[] array, Object key) {
    return binarySearch(array, 0, array.length, key, null);
  }

  public static int binarySearch(Object[] array, int from, int to, Object key) {
    return binarySearch(array, from, to, key, null);
  }

  public static <T> int binarySearch(T[] array, T key, Comparator<? super T> comparator) {
    return binarySearch(array, 0, array.length, key, comparator);
  }

  public static <T> int binarySearch(T[] array, int from, int to, T key,
                                     Comparator<? super T> comparator) {
    checkRange(array.length, from, to);
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int sign = NaturalOrderComparator.compare(comparator, array[middle], key);
      if (sign == 0)
        return middle;
      if (sign < 0)
        low = middle + 1;
      else
        high = middle - 1;
    }
    return ~low;
  }

  // Filling.

  public static void fill(boolean[] array, boolean value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(boolean[] array, int from, int to, boolean value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(byte[] array, byte value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(byte[] array, int from, int to, byte value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(char[] array, char value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(char[] array, int from, int to, char value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(short[] array, short value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(short[] array, int from, int to, short value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(int[] array, int value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(int[] array, int from, int to, int value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(long[] array, long value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(long[] array, int from, int to, long value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(float[] array, float value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(float[] array, int from, int to, float value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(double[] array, double value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(double[] array, int from, int to, double value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static void fill(Object[] array, Object value) {
    for (int i = 0; i < array.length; i++)
      array[i] = value;
  }

  public static void fill(Object[] array, int from, int to, Object value) {
    checkRange(array.length, from, to);
    for (int i = from; i < to; i++)
      array[i] = value;
  }

  public static <T> void parallelSetAll(T[] array, IntFunction<? extends T> generator) {
    Objects.requireNonNull(generator);
    ParallelArrays.forEachRange(0, array.length, (from, to) -> {
      for (int i = from; i < to; i++)
        array[i] = generator.apply(i);
    });
  }

  public static void parallelSetAll(int[] array, IntUnaryOperator generator) {
    Objects.requireNonNull(generator);
    ParallelArrays.forEachRange(0, array.length, (from, to) -> {
      for (int i = from; i < to; i++)
        array[i] = generator.applyAsInt(i);
    });
  }

  public static void parallelSetAll(long[] array, IntToLongFunction generator) {
    Objects.requireNonNull(generator);
    ParallelArrays.forEachRange(0, array.length, (from, to) -> {
      for (int i = from; i < to; i++)
        array[i] = generator.applyAsLong(i);
    });
  }

  public static void parallelSetAll(double[] array, IntToDoubleFunction generator) {
    Objects.requireNonNull(generator);
    ParallelArrays.forEachRange(0, array.length, (from, to) -> {
      for (int i = from; i < to; i++)
        array[i] = generator.applyAsDouble(i);
    });
  }

  public static <T> void parallelPrefix(T[] array, BinaryOperator<T> function) {
    parallelPrefix(array, 0, array.length, function);
  }

  public static <T> void parallelPrefix(T[] array, int from, int to, BinaryOperator<T> function) {
    Objects.requireNonNull(function);
    checkRange(array.length, from, to);
    ParallelArrays.computePrefix(
        from, to, (left, right) -> array[right] = function.apply(array[left], array[right]));
  }

  public static void parallelPrefix(int[] array, IntBinaryOperator function) {
    parallelPrefix(array, 0, array.length, function);
  }

  public static void parallelPrefix(int[] array, int from, int to, IntBinaryOperator function) {
    Objects.requireNonNull(function);
    checkRange(array.length, from, to);
    ParallelArrays.computePrefix(
        from, to, (left, right) -> array[right] = function.applyAsInt(array[left], array[right]));
  }

  public static void parallelPrefix(long[] array, LongBinaryOperator function) {
    parallelPrefix(array, 0, array.length, function);
  }

  public static void parallelPrefix(long[] array, int from, int to, LongBinaryOperator function) {
    Objects.requireNonNull(function);
    checkRange(array.length, from, to);
    ParallelArrays.computePrefix(
        from, to, (left, right) -> array[right] = function.applyAsLong(array[left], array[right]));
  }

  public static void parallelPrefix(double[] array, DoubleBinaryOperator function) {
    parallelPrefix(array, 0, array.length, function);
  }

  public static void parallelPrefix(double[] array, int from, int to,
                                    DoubleBinaryOperator function) {
    Objects.requireNonNull(function);
    checkRange(array.length, from, to);
    ParallelArrays.computePrefix(
        from, to,
        (left, right) -> array[right] = function.applyAsDouble(array[left], array[right]));
  }

  public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
    Objects.requireNonNull(generator);
    for (int i = 0; i < array.length; i++)
      array[i] = generator.apply(i);
  }

  public static void setAll(int[] array, IntUnaryOperator generator) {
    Objects.requireNonNull(generator);
    for (int i = 0; i < array.length; i++)
      array[i] = generator.applyAsInt(i);
  }

  public static void setAll(long[] array, IntToLongFunction generator) {
    Objects.requireNonNull(generator);
    for (int i = 0; i < array.length; i++)
      array[i] = generator.applyAsLong(i);
  }

  public static void setAll(double[] array, IntToDoubleFunction generator) {
    Objects.requireNonNull(generator);
    for (int i = 0; i < array.length; i++)
      array[i] = generator.applyAsDouble(i);
  }

  // Copying.

  public static boolean[] copyOf(boolean[] array, int length) {
    boolean[] copy = new boolean[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static boolean[] copyOfRange(boolean[] array, int from, int to) {
    boolean[] copy = new boolean[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static byte[] copyOf(byte[] array, int length) {
    byte[] copy = new byte[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static byte[] copyOfRange(byte[] array, int from, int to) {
    byte[] copy = new byte[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static char[] copyOf(char[] array, int length) {
    char[] copy = new char[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static char[] copyOfRange(char[] array, int from, int to) {
    char[] copy = new char[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static short[] copyOf(short[] array, int length) {
    short[] copy = new short[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static short[] copyOfRange(short[] array, int from, int to) {
    short[] copy = new short[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static int[] copyOf(int[] array, int length) {
    int[] copy = new int[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static int[] copyOfRange(int[] array, int from, int to) {
    int[] copy = new int[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static long[] copyOf(long[] array, int length) {
    long[] copy = new long[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static long[] copyOfRange(long[] array, int from, int to) {
    long[] copy = new long[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static float[] copyOf(float[] array, int length) {
    float[] copy = new float[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static float[] copyOfRange(float[] array, int from, int to) {
    float[] copy = new float[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static double[] copyOf(double[] array, int length) {
    double[] copy = new double[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static double[] copyOfRange(double[] array, int from, int to) {
    double[] copy = new double[getRangeLength(from, to)];
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static <T> T[] copyOf(T[] array, int length) {
    T[] copy = newArrayLike(array, length);
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
    return copyInto(array, 0, (T[])Array.newInstance(type.getComponentType(), length));
  }

  public static <T, U> T[] copyOfRange(U[] array, int from, int to, Class<? extends T[]> type) {
    return copyInto(array, from,
                    (T[])Array.newInstance(type.getComponentType(), getRangeLength(from, to)));
  }

  private static <T> T[] copyInto(Object[] array, int from, T[] copy) {
    System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
    return copy;
  }

  public static <T> T[] copyOfRange(T[] array, int from, int to) {
    return Arrays.<T>copyInto(array, from, newArrayLike(array, getRangeLength(from, to)));
  }

  // Comparing.

  public static boolean equals(boolean[] a, boolean[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(boolean[] a, boolean[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (a[aFrom + i] != b[bFrom + i])
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static boolean equals(byte[] a, byte[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(byte[] a, byte[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (a[aFrom + i] != b[bFrom + i])
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static boolean equals(char[] a, char[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(char[] a, char[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (a[aFrom + i] != b[bFrom + i])
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static boolean equals(short[] a, short[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(short[] a, short[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (a[aFrom + i] != b[bFrom + i])
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static boolean equals(int[] a, int[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(int[] a, int[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }

  public static int mismatch(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (a[aFrom + i] != b[bFrom + i])
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static boolean equals(long[] a, long[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(long[] a, long[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (a[aFrom + i] != b[bFrom + i])
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static int compare(boolean[] a, boolean[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(boolean[] a, int aFrom, int aTo, boolean[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Boolean.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static int compare(byte[] a, byte[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Byte.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static int compareUnsigned(byte[] a, byte[] b) {
    return a == null || b == null ? compareNulls(a, b)
                                  : compareUnsigned(a, 0, a.length, b, 0, b.length);
  }

  public static int compareUnsigned(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Byte.compareUnsigned(a[aFrom + i], b[bFrom + i]);
  }

  public static int compareUnsigned(short[] a, short[] b) {
    return a == null || b == null ? compareNulls(a, b)
                                  : compareUnsigned(a, 0, a.length, b, 0, b.length);
  }

  public static int compareUnsigned(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Short.compareUnsigned(a[aFrom + i], b[bFrom + i]);
  }

  public static int compareUnsigned(int[] a, int[] b) {
    return a == null || b == null ? compareNulls(a, b)
                                  : compareUnsigned(a, 0, a.length, b, 0, b.length);
  }

  public static int compareUnsigned(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Integer.compareUnsigned(a[aFrom + i], b[bFrom + i]);
  }

  public static int compareUnsigned(long[] a, long[] b) {
    return a == null || b == null ? compareNulls(a, b)
                                  : compareUnsigned(a, 0, a.length, b, 0, b.length);
  }

  public static int compareUnsigned(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Long.compareUnsigned(a[aFrom + i], b[bFrom + i]);
  }

  public static int compare(char[] a, char[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Character.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static int compare(short[] a, short[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(short[] a, int aFrom, int aTo, short[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Short.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static int compare(int[] a, int[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Integer.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static int compare(long[] a, long[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Long.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static boolean equals(float[] a, float[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(float[] a, float[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (Float.compare(a[aFrom + i], b[bFrom + i]) != 0)
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static boolean equals(double[] a, double[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(double[] a, double[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (Double.compare(a[aFrom + i], b[bFrom + i]) != 0)
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static int compare(float[] a, float[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(float[] a, int aFrom, int aTo, float[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Float.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static int compare(double[] a, double[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static int compare(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
    int i = mismatch(a, aFrom, aTo, b, bFrom, bTo);
    if (i < 0 || aFrom + i == aTo || bFrom + i == bTo)
      return (aTo - aFrom) - (bTo - bFrom);
    return Double.compare(a[aFrom + i], b[bFrom + i]);
  }

  public static boolean equals(Object[] a, Object[] b) {
    return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
  }

  public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
    return mismatch(a, aFrom, aTo, b, bFrom, bTo) < 0;
  }

  public static int mismatch(Object[] a, Object[] b) {
    return mismatch(a, 0, a.length, b, 0, b.length);
  }

  public static int mismatch(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (!Objects.equals(a[aFrom + i], b[bFrom + i]))
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static <T> boolean equals(T[] a, T[] b, Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    return a == b || a != null && b != null && equals(a, 0, a.length, b, 0, b.length, comparator);
  }

  /** Unlike {@code mismatch}, this passes identical elements to the comparator too. */
  public static <T> boolean equals(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo,
                                   Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    if (aTo - aFrom != bTo - bFrom)
      return false;
    for (int i = 0; i < commonLength; i++)
      if (comparator.compare(a[aFrom + i], b[bFrom + i]) != 0)
        return false;
    return true;
  }

  public static <T> int mismatch(T[] a, T[] b, Comparator<? super T> comparator) {
    return mismatch(a, 0, a.length, b, 0, b.length, comparator);
  }

  public static <T> int mismatch(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo,
                                 Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++)
      if (a[aFrom + i] != b[bFrom + i] && comparator.compare(a[aFrom + i], b[bFrom + i]) != 0)
        return i;
    return aTo - aFrom == bTo - bFrom ? -1 : commonLength;
  }

  public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
    return a == null || b == null ? compareNulls(a, b) : compare(a, 0, a.length, b, 0, b.length);
  }

  public static <T extends Comparable<? super T>> int compare(T[] a, int aFrom, int aTo, T[] b,
                                                              int bFrom, int bTo) {
    Comparator<T> comparator =
        (x, y) -> x == null || y == null ? compareNulls(x, y) : x.compareTo(y);
    return compare(a, aFrom, aTo, b, bFrom, bTo, comparator);
  }

  public static <T> int compare(T[] a, T[] b, Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    return a == null || b == null ? compareNulls(a, b)
                                  : compare(a, 0, a.length, b, 0, b.length, comparator);
  }

  public static <T> int compare(T[] a, int aFrom, int aTo, T[] b, int bFrom, int bTo,
                                Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    int commonLength = getCommonLength(a.length, aFrom, aTo, b.length, bFrom, bTo);
    for (int i = 0; i < commonLength; i++) {
      int sign = a[aFrom + i] == b[bFrom + i] ? 0 : comparator.compare(a[aFrom + i], b[bFrom + i]);
      if (sign != 0)
        return sign;
    }
    return (aTo - aFrom) - (bTo - bFrom);
  }

  public static boolean deepEquals(Object[] a, Object[] b) { return NestedArrays.equal(a, b); }

  // Hashing.

  public static int hashCode(boolean[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (boolean element : array)
      hash = 31 * hash + Boolean.hashCode(element);
    return hash;
  }

  public static int hashCode(byte[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (byte element : array)
      hash = 31 * hash + Byte.hashCode(element);
    return hash;
  }

  public static int hashCode(char[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (char element : array)
      hash = 31 * hash + Character.hashCode(element);
    return hash;
  }

  public static int hashCode(short[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (short element : array)
      hash = 31 * hash + Short.hashCode(element);
    return hash;
  }

  public static int hashCode(int[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (int element : array)
      hash = 31 * hash + Integer.hashCode(element);
    return hash;
  }

  public static int hashCode(long[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (long element : array)
      hash = 31 * hash + Long.hashCode(element);
    return hash;
  }

  public static int hashCode(float[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (float element : array)
      hash = 31 * hash + Float.hashCode(element);
    return hash;
  }

  public static int hashCode(double[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (double element : array)
      hash = 31 * hash + Double.hashCode(element);
    return hash;
  }

  public static int hashCode(Object[] array) {
    if (array == null)
      return 0;
    int hash = 1;
    for (Object element : array)
      hash = 31 * hash + Objects.hashCode(element);
    return hash;
  }

  public static int deepHashCode(Object[] array) { return NestedArrays.hash(array); }

  // Text.

  public static String toString(boolean[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(byte[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(char[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(short[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(int[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(long[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(float[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(double[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String toString(Object[] array) {
    if (array == null)
      return "null";
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(array[i]);
    return text.append("]").toString();
  }

  public static String deepToString(Object[] array) {
    return NestedArrays.describe(array, new ArrayList<Object>());
  }

  // Views.

  @SafeVarargs
  public static <T> List<T> asList(T... array) {
    return new ArrayAsList<T>(array);
  }

  public static <T> Spliterator<T> spliterator(T[] array) {
    return spliterator(array, 0, array.length);
  }

  public static <T> Spliterator<T> spliterator(T[] array, int from, int to) {
    return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
  }

  public static Spliterator.OfInt spliterator(int[] array) {
    return spliterator(array, 0, array.length);
  }

  public static Spliterator.OfInt spliterator(int[] array, int from, int to) {
    return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
  }

  public static Spliterator.OfLong spliterator(long[] array) {
    return spliterator(array, 0, array.length);
  }

  public static Spliterator.OfLong spliterator(long[] array, int from, int to) {
    return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
  }

  public static Spliterator.OfDouble spliterator(double[] array) {
    return spliterator(array, 0, array.length);
  }

  public static Spliterator.OfDouble spliterator(double[] array, int from, int to) {
    return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
  }

  public static <T> Stream<T> stream(T[] array) { return stream(array, 0, array.length); }

  public static <T> Stream<T> stream(T[] array, int from, int to) {
    checkStreamRange(array.length, from, to);
    return new ObjectPipeline<T>(Sources.of(array, from, to));
  }

  public static IntStream stream(int[] array) { return stream(array, 0, array.length); }

  public static IntStream stream(int[] array, int from, int to) {
    checkStreamRange(array.length, from, to);
    return new IntPipeline(Sources.of(array, from, to));
  }

  public static LongStream stream(long[] array) { return stream(array, 0, array.length); }

  public static LongStream stream(long[] array, int from, int to) {
    checkStreamRange(array.length, from, to);
    return new LongPipeline(Sources.of(array, from, to));
  }

  public static DoubleStream stream(double[] array) { return stream(array, 0, array.length); }

  public static DoubleStream stream(double[] array, int from, int to) {
    checkStreamRange(array.length, from, to);
    return new DoublePipeline(Sources.of(array, from, to));
  }

  static <T> T[] newArrayLike(T[] array, int length) {
    if (length < 0)
      throw new NegativeArraySizeException(Integer.toString(length));
    return (T[])Machine.newArrayLike(Objects.requireNonNull(array), length);
  }

  private static void checkRange(int length, int from, int to) {
    if (from > to)
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    if (from < 0 || to > length)
      throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
  }

  static void checkStreamRange(int length, int from, int to) {
    if (from > to)
      throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
    checkRange(length, from, to);
  }

  private static int getRangeLength(int from, int to) {
    if (to - from < 0)
      throw new IllegalArgumentException(from + " > " + to);
    return to - from;
  }

  private static int getCommonLength(int aLength, int aFrom, int aTo, int bLength, int bFrom,
                                     int bTo) {
    checkRange(aLength, aFrom, aTo);
    checkRange(bLength, bFrom, bTo);
    return Math.min(aTo - aFrom, bTo - bFrom);
  }

  private static int compareNulls(Object a, Object b) { return a == b ? 0 : a == null ? -1 : 1; }
}
