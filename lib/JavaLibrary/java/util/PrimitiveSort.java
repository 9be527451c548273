package java.util;

import mincc.Symbol;

/** The native sorts of JavaNatives/Sort.cpp. Callers check the range. */
final class PrimitiveSort {
  private PrimitiveSort() {}

  @Symbol("mincc_java_sort_byte") static native void sort(byte[] array, int from, int to);

  @Symbol("mincc_java_sort_char") static native void sort(char[] array, int from, int to);

  @Symbol("mincc_java_sort_short") static native void sort(short[] array, int from, int to);

  @Symbol("mincc_java_sort_int") static native void sort(int[] array, int from, int to);

  @Symbol("mincc_java_sort_long") static native void sort(long[] array, int from, int to);

  @Symbol("mincc_java_sort_float") static native void sort(float[] array, int from, int to);

  @Symbol("mincc_java_sort_double") static native void sort(double[] array, int from, int to);

  // These return the index of the second part, or -1 if the range is already sorted.

  @Symbol("mincc_java_partition_byte") static native int partition(byte[] array, int from, int to);

  @Symbol("mincc_java_partition_char") static native int partition(char[] array, int from, int to);

  @Symbol("mincc_java_partition_short")
  static native int partition(short[] array, int from, int to);

  @Symbol("mincc_java_partition_int") static native int partition(int[] array, int from, int to);

  @Symbol("mincc_java_partition_long") static native int partition(long[] array, int from, int to);

  @Symbol("mincc_java_partition_float")
  static native int partition(float[] array, int from, int to);

  @Symbol("mincc_java_partition_double")
  static native int partition(double[] array, int from, int to);
}
