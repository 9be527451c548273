package java.lang;

import java.io.Serializable;

/** A StringBuilder whose operations hold its monitor. */
public final class StringBuffer
    extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
  public StringBuffer() { super(EXTRA_CAPACITY); }

  public StringBuffer(int capacity) { super(capacity); }

  public StringBuffer(String text) { super(text); }

  public StringBuffer(CharSequence text) { super(getInitialText(text)); }

  @Override
  public synchronized int compareTo(StringBuffer other) {
    return compare(other);
  }

  public StringBuffer append(Object value) { return append(String.valueOf(value)); }

  public synchronized StringBuffer append(String text) {
    add(text);
    return this;
  }

  public synchronized StringBuffer append(StringBuffer text) {
    return append(sequenceToString(text));
  }

  @Override
  public synchronized StringBuffer append(CharSequence text) {
    return append(sequenceToString(text));
  }

  @Override
  public synchronized StringBuffer append(CharSequence text, int begin, int end) {
    return append(sequenceToString(text, begin, end));
  }

  public StringBuffer append(char[] chars) { return append(chars, 0, chars.length); }

  public synchronized StringBuffer append(char[] chars, int offset, int count) {
    add(chars, offset, count);
    return this;
  }

  public StringBuffer append(boolean value) { return append(String.valueOf(value)); }

  @Override
  public synchronized StringBuffer append(char value) {
    add(value);
    return this;
  }

  public StringBuffer append(int value) { return append((long)value); }

  public synchronized StringBuffer append(long value) {
    add(value);
    return this;
  }

  public synchronized StringBuffer append(float value) {
    ensureCapacity(length() + MAX_FLOAT_LENGTH);
    return append(String.valueOf(value));
  }

  public synchronized StringBuffer append(double value) {
    ensureCapacity(length() + MAX_DOUBLE_LENGTH);
    return append(String.valueOf(value));
  }

  public StringBuffer appendCodePoint(int codePoint) {
    return append(Character.toString(codePoint));
  }

  public StringBuffer repeat(int codePoint, int count) {
    return repeat(count <= 0 ? "" : Character.toString(codePoint), count);
  }

  public synchronized StringBuffer repeat(CharSequence text, int count) {
    return append(sequenceToString(text).repeat(count));
  }

  public synchronized StringBuffer insert(int index, String text) {
    insertText(index, text);
    return this;
  }

  public synchronized StringBuffer insert(int index, CharSequence text) {
    return insert(index, sequenceToString(text));
  }

  public synchronized StringBuffer insert(int index, CharSequence text, int begin, int end) {
    checkOffset(index);
    return insert(index, sequenceToString(text, begin, end));
  }

  public synchronized StringBuffer insert(int index, char[] chars, int offset, int count) {
    insertChars(index, chars, offset, count);
    return this;
  }

  public StringBuffer insert(int index, Object value) {
    return insert(index, String.valueOf(value));
  }

  public synchronized StringBuffer insert(int index, char[] value) {
    checkOffset(index);
    return insert(index, String.valueOf(value));
  }

  public StringBuffer insert(int index, boolean value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuffer insert(int index, char value) { return insert(index, String.valueOf(value)); }

  public StringBuffer insert(int index, int value) { return insert(index, String.valueOf(value)); }

  public StringBuffer insert(int index, long value) { return insert(index, String.valueOf(value)); }

  public StringBuffer insert(int index, float value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuffer insert(int index, double value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuffer delete(int begin, int end) { return replace(begin, end, ""); }

  public synchronized StringBuffer deleteCharAt(int index) {
    removeChar(index);
    return this;
  }

  public synchronized StringBuffer replace(int begin, int end, String text) {
    replaceRange(begin, end, text);
    return this;
  }

  public synchronized StringBuffer reverse() {
    reverseChars();
    return this;
  }

  @Override
  public synchronized int length() {
    return super.length();
  }

  @Override
  public synchronized int capacity() {
    return super.capacity();
  }

  @Override
  public synchronized void ensureCapacity(int capacity) {
    super.ensureCapacity(capacity);
  }

  @Override
  public synchronized void trimToSize() {
    super.trimToSize();
  }

  @Override
  public synchronized void setLength(int newLength) {
    super.setLength(newLength);
  }

  @Override
  public synchronized char charAt(int index) {
    return super.charAt(index);
  }

  @Override
  public synchronized void setCharAt(int index, char c) {
    super.setCharAt(index, c);
  }

  @Override
  public synchronized int codePointAt(int index) {
    return super.codePointAt(index);
  }

  @Override
  public synchronized int codePointBefore(int index) {
    return super.codePointBefore(index);
  }

  @Override
  public synchronized int codePointCount(int begin, int end) {
    return super.codePointCount(begin, end);
  }

  @Override
  public synchronized int offsetByCodePoints(int index, int offset) {
    return super.offsetByCodePoints(index, offset);
  }

  @Override
  public synchronized void getChars(int begin, int end, char[] destination, int index) {
    super.getChars(begin, end, destination, index);
  }

  @Override
  public synchronized int indexOf(String substring, int from) {
    return super.indexOf(substring, from);
  }

  @Override
  public synchronized int lastIndexOf(String substring) {
    return super.lastIndexOf(substring);
  }

  @Override
  public synchronized int lastIndexOf(String substring, int from) {
    return super.lastIndexOf(substring, from);
  }

  @Override
  public synchronized String substring(int begin) {
    return super.substring(begin);
  }

  @Override
  public synchronized String substring(int begin, int end) {
    return super.substring(begin, end);
  }

  @Override
  public synchronized String toString() {
    return super.toString();
  }
}
