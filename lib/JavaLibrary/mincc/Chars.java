package mincc;

/** Kernels over the characters of strings and builders. The callers check the indices. */
public final class Chars {
  private Chars() {}

  /** Returns a new array of length {@code capacity} with the first {@code length} characters. */
  @OutOfLine
  public static char[] grow(char[] chars, int length, long capacity) {
    if (capacity > Integer.MAX_VALUE)
      Support.throwOutOfMemory();
    char[] grown = new char[(int)capacity];
    Checks.checkRacyRange(chars, 0, length);
    Checks.checkRacyRange(grown, 0, length);
    Machine.copyElements(chars, 0, grown, 0, length);
    return grown;
  }

  public static char[] copy(char[] chars, int from, int to) {
    Checks.checkRacyRange(chars, from, to);
    char[] copy = new char[to - from];
    if (copy.length == 1)
      copy[0] = chars[from];
    else
      Machine.copyElements(chars, from, copy, 0, to - from);
    return copy;
  }

  public static String toString(char[] chars, int from, int to) {
    return from == to ? "" : String.wrapArray(copy(chars, from, to));
  }

  /** Returns the first index of {@code substring} that lies within [from, to), or -1. */
  @Symbol("mincc_java_find")
  public static native int find(char[] text, int from, int to, char[] substring,
                                int substringLength);

  @Symbol("mincc_java_find_code_point")
  public static native int findCodePoint(char[] text, int from, int to, int codePoint);

  /** Returns the first index in [from, to) of a CR or LF, or else {@code to}. */
  @Symbol("mincc_java_find_line_end")
  public static native int findLineEnd(char[] text, int from, int to);

  /** Returns the last index of {@code substring} that is at most {@code from}, or -1. */
  @Symbol("mincc_java_find_last")
  public static native int findLast(char[] text, int length, int from, char[] substring,
                                    int substringLength);

  /** The difference of the first characters that differ, or else that of the lengths. */
  @Symbol("mincc_java_compare")
  public static native int compare(char[] a, int aFrom, int aCount, char[] b, int bFrom,
                                   int bCount);

  @Symbol("mincc_java_compare_ignoring_case")
  public static native int compareIgnoringCase(char[] a, int aFrom, int aCount, char[] b, int bFrom,
                                               int bCount);

  /** Reverses the code points, so that surrogate pairs keep their order. */
  @Symbol("mincc_java_reverse") public static native void reverse(char[] text, int length);

  /**
   * Writes up to {@code capacity} characters of the text in upper or lower case. Returns the full
   * length, or -1 if the text is unchanged.
   */
  @Symbol("mincc_java_change_case")
  public static native int changeCase(char[] text, int length, boolean upper, char[] destination,
                                      int capacity);
}
