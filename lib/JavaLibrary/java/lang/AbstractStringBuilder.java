package java.lang;

import mincc.Capacity;
import mincc.Chars;
import mincc.Checks;
import mincc.Machine;
import mincc.NumberText;
import mincc.OutOfLine;

/**
 * The implementation of StringBuilder and StringBuffer, except the methods that return
 * {@code this}.
 */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
  static final int EXTRA_CAPACITY = 16;
  // The JDK reserves this capacity before it appends a number, which capacity() exposes.
  static final int MAX_FLOAT_LENGTH = 15;
  static final int MAX_DOUBLE_LENGTH = 24;

  private char[] chars;
  private int length;

  AbstractStringBuilder(int capacity) { chars = new char[capacity]; }

  AbstractStringBuilder(String text) {
    this(text.length() + EXTRA_CAPACITY);
    add(text);
  }

  @Override
  public int length() {
    return length;
  }

  public int capacity() { return chars.length; }

  public void ensureCapacity(int capacity) {
    if (capacity > chars.length)
      grow(capacity);
  }

  public void trimToSize() { chars = Chars.copy(chars, 0, length); }

  public void setLength(int newLength) {
    if (newLength < 0)
      throw new StringIndexOutOfBoundsException(newLength);
    if (newLength > chars.length)
      grow(newLength);
    for (int i = length; i < newLength; i++)
      chars[i] = 0;
    length = newLength;
  }

  @Override
  public char charAt(int index) {
    Checks.checkStringIndex(index, length);
    return chars[index];
  }

  public void setCharAt(int index, char c) {
    Checks.checkStringIndex(index, length);
    chars[index] = c;
  }

  public int codePointAt(int index) { return Character.codePointAt(this, index); }

  public int codePointBefore(int index) { return Character.codePointBefore(this, index); }

  public int codePointCount(int begin, int end) {
    return Character.codePointCount(this, begin, end);
  }

  public int offsetByCodePoints(int index, int offset) {
    return Character.offsetByCodePoints(this, index, offset);
  }

  public void getChars(int begin, int end, char[] destination, int index) {
    Checks.checkStringRange(begin, end, length);
    Checks.checkRange(index, index + end - begin, destination.length);
    Machine.copyRacyElements(chars, begin, destination, index, end - begin);
  }

  public final int indexOf(String substring) { return indexOf(substring, 0); }

  public int indexOf(String substring, int from) {
    int count = length;
    return Chars.find(getCheckedArray(count), from, count, substring.getBackingArray(),
                      substring.length());
  }

  public int lastIndexOf(String substring) { return lastIndexOf(substring, length); }

  public int lastIndexOf(String substring, int from) {
    int count = length;
    return Chars.findLast(getCheckedArray(count), count, from, substring.getBackingArray(),
                          substring.length());
  }

  public String substring(int begin) { return substring(begin, length); }

  public String substring(int begin, int end) {
    Checks.checkStringRange(begin, end, length);
    return Chars.toString(chars, begin, end);
  }

  @Override
  public final CharSequence subSequence(int begin, int end) {
    return substring(begin, end);
  }

  @Override
  public String toString() {
    return Chars.toString(chars, 0, length);
  }

  final int compare(AbstractStringBuilder other) {
    int count = length, otherCount = other.length;
    return Chars.compare(getCheckedArray(count), 0, count, other.getCheckedArray(otherCount), 0,
                         otherCount);
  }

  final void add(char c) {
    reserve(1);
    chars[length++] = c;
  }

  @OutOfLine
  final void add(String text) {
    char[] source = (text == null ? "null" : text).getBackingArray();
    addUnchecked(source, 0, source.length);
  }

  final void add(char[] source, int offset, int count) {
    Checks.checkRange(offset, offset + count, source.length);
    addUnchecked(source, offset, count);
  }

  @OutOfLine
  final void add(long value) {
    int index = length;
    char[] array = getCheckedArray(index);
    // Near the end of the array go through a string, so that capacity() grows as the JDK's does.
    if (array.length - index >= NumberText.MAX_LENGTH)
      length = NumberText.writeLong(value, array, index);
    else
      add(String.valueOf(value));
  }

  final void checkOffset(int index) { Checks.checkStringRange(index, length, length); }

  final void insertText(int index, String text) {
    checkOffset(index);
    replaceRange(index, index, text == null ? "null" : text);
  }

  final void insertChars(int index, char[] source, int offset, int count) {
    checkOffset(index);
    Checks.checkStringRange(offset, offset + count, source.length);
    replaceRange(index, index, Chars.toString(source, offset, offset + count));
  }

  final void removeChar(int index) {
    Checks.checkStringIndex(index, length);
    Machine.copyRacyElements(chars, index + 1, chars, index, --length - index);
  }

  @OutOfLine
  final void replaceRange(int begin, int end, String text) {
    end = Math.min(end, length);
    Checks.checkStringRange(begin, end, length);
    int lengthDelta = text.length() - (end - begin);
    reserve(lengthDelta);
    Machine.copyRacyElements(chars, end, chars, end + lengthDelta, length - end);
    Machine.copyRacyElements(text.getBackingArray(), 0, chars, begin, text.length());
    length += lengthDelta;
  }

  final void reverseChars() {
    int count = length;
    Chars.reverse(getCheckedArray(count), count);
  }

  static String getInitialText(CharSequence text) {
    if (text.length() < 0)
      throw new NegativeArraySizeException("Negative length: " + text.length());
    return sequenceToString(text);
  }

  static String sequenceToString(CharSequence text) {
    // A user-defined CharSequence is read through charAt, as on the JDK.
    if (text == null)
      return "null";
    return text instanceof String || text instanceof AbstractStringBuilder
        ? text.toString()
        : sequenceToString(text, 0, text.length());
  }

  static String sequenceToString(CharSequence text, int begin, int end) {
    if (text == null)
      text = "null";
    Checks.checkRange(begin, end, text.length());
    char[] result = new char[end - begin];
    for (int i = 0; i < result.length; i++)
      result[i] = text.charAt(begin + i);
    return String.wrapArray(result);
  }

  /** Returns the array, which holds {@code count} characters even if another thread races. */
  private char[] getCheckedArray(int count) {
    char[] array = chars;
    Checks.checkRacyRange(array, 0, count);
    return array;
  }

  private void addUnchecked(char[] source, int offset, int count) {
    reserve(count);
    Machine.copyRacyElements(source, offset, chars, length, count);
    length += count;
  }

  private void reserve(int count) {
    if (count > chars.length - length)
      grow((long)length + count);
  }

  @OutOfLine
  private void grow(long requiredCapacity) {
    chars = Chars.grow(chars, length, Capacity.choose(requiredCapacity, 2L * chars.length + 2));
  }
}
