package java.util;

import java.util.function.Supplier;
import mincc.Checks;
import mincc.Types;

/** Null-safe operations on objects, and checks of arguments. */
public final class Objects {
  private Objects() {}

  public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }

  public static boolean deepEquals(Object a, Object b) { return NestedArrays.equal(a, b); }

  public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }

  public static int hash(Object... values) { return Arrays.hashCode(values); }

  public static String toString(Object value) { return String.valueOf(value); }

  public static String toString(Object value, String nullDefault) {
    return value == null ? nullDefault : value.toString();
  }

  public static String toIdentityString(Object value) {
    requireNonNull(value);
    return Types.getClassName(value) + "@" + Integer.toHexString(System.identityHashCode(value));
  }

  public static <T> int compare(T a, T b, Comparator<? super T> comparator) {
    return a == b ? 0 : comparator.compare(a, b);
  }

  public static boolean isNull(Object value) { return value == null; }

  public static boolean nonNull(Object value) { return value != null; }

  public static <T> T requireNonNull(T value) {
    if (value == null)
      throw new NullPointerException();
    return value;
  }

  public static <T> T requireNonNull(T value, String message) {
    if (value == null)
      throw new NullPointerException(message);
    return value;
  }

  public static <T> T requireNonNull(T value, Supplier<String> message) {
    if (value == null)
      throw new NullPointerException(message == null ? null : message.get());
    return value;
  }

  public static <T> T requireNonNullElse(T value, T defaultValue) {
    return value != null ? value : requireNonNull(defaultValue, "defaultObj");
  }

  public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> supplier) {
    if (value != null)
      return value;
    requireNonNull(supplier, "supplier");
    T supplied = supplier.get();
    return requireNonNull(supplied, "supplier.get()");
  }

  public static int checkIndex(int index, int length) {
    Checks.checkIndex(index, length);
    return index;
  }

  public static long checkIndex(long index, long length) {
    if (index < 0 || index >= length)
      throw createOutOfBoundsException("Index " + index, length);
    return index;
  }

  public static int checkFromToIndex(int from, int to, int length) {
    Checks.checkRange(from, to, length);
    return from;
  }

  public static long checkFromToIndex(long from, long to, long length) {
    if (from < 0 || from > to || to > length)
      throw createOutOfBoundsException("Range [" + from + ", " + to + ")", length);
    return from;
  }

  public static int checkFromIndexSize(int from, int size, int length) {
    return (int)checkFromIndexSize((long)from, size, length);
  }

  public static long checkFromIndexSize(long from, long size, long length) {
    if ((from | size | length) < 0 || size > length - from)
      throw createOutOfBoundsException("Range [" + from + ", " + from + " + " + size + ")", length);
    return from;
  }

  private static IndexOutOfBoundsException createOutOfBoundsException(String description,
                                                                      long length) {
    return new IndexOutOfBoundsException(description + " out of bounds for length " + length);
  }
}
