package mincc;

/** Checks of indices that fail with the JDK's exception classes and messages. */
public final class Checks {
  private Checks() {}

  /** Checks that {@code 0 <= index < length}. */
  public static void checkIndex(int index, int length) {
    if (index < 0 || index >= length)
      throw createException(describeIndex(index, length));
  }

  /** Checks that {@code 0 <= from <= to <= length}. */
  public static void checkRange(int from, int to, int length) {
    if (from < 0 || from > to || to > length)
      throw createException(describeRange(from, to, length));
  }

  /** Checks that there are {@code count} elements starting at {@code from}. */
  public static void checkSlice(int from, int count, int length) {
    if (from < 0 || count < 0 || count > length - from)
      throw createException(describeSlice(from, count, length));
  }

  public static void checkStringIndex(int index, int length) {
    if (index < 0 || index >= length)
      throw createStringException(describeIndex(index, length));
  }

  public static void checkStringRange(int from, int to, int length) {
    if (from < 0 || from > to || to > length)
      throw createStringException(describeRange(from, to, length));
  }

  public static void checkStringSlice(int from, int count, int length) {
    if (from < 0 || count < 0 || count > length - from)
      throw createStringException(describeSlice(from, count, length));
  }

  /**
   * Checks [from, to) against {@code array}, for indices that are valid unless the program races on
   * an object that is not thread-safe. The caller passes the same local variables to the native.
   */
  @Requires("threads")
  public static void checkRacyRange(Object array, int from, int to) {
    checkRange(from, to, Machine.getArrayLength(array));
  }

  public static <T> T requireNonNull(T value) {
    if (value == null)
      Support.throwNullPointer();
    return value;
  }

  @Cold
  private static RuntimeException createException(String message) {
    return new IndexOutOfBoundsException(message);
  }

  @Cold
  private static RuntimeException createStringException(String message) {
    return new StringIndexOutOfBoundsException(message);
  }

  @Cold
  public static String describeIndex(int index, int length) {
    return "Index " + index + " out of bounds for length " + length;
  }

  @Cold
  private static String describeRange(int from, int to, int length) {
    return "Range [" + from + ", " + to + ") out of bounds for length " + length;
  }

  @Cold
  public static String describeSlice(int from, int count, int length) {
    return "Range [" + from + ", " + from + " + " + count + ") out of bounds for length " + length;
  }
}
