package java.lang;

import java.io.Serializable;

/** A mutable string. */
public final class StringBuilder
    extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
  public StringBuilder() { super(EXTRA_CAPACITY); }

  public StringBuilder(int capacity) { super(capacity); }

  public StringBuilder(String text) { super(text); }

  public StringBuilder(CharSequence text) { super(getInitialText(text)); }

  @Override
  public int compareTo(StringBuilder other) {
    return compare(other);
  }

  public StringBuilder append(Object value) { return append(String.valueOf(value)); }

  public StringBuilder append(String text) {
    add(text);
    return this;
  }

  public StringBuilder append(StringBuffer text) { return append(sequenceToString(text)); }

  @Override
  public StringBuilder append(CharSequence text) {
    return append(sequenceToString(text));
  }

  @Override
  public StringBuilder append(CharSequence text, int begin, int end) {
    return append(sequenceToString(text, begin, end));
  }

  public StringBuilder append(char[] chars) { return append(chars, 0, chars.length); }

  public StringBuilder append(char[] chars, int offset, int count) {
    add(chars, offset, count);
    return this;
  }

  public StringBuilder append(boolean value) { return append(String.valueOf(value)); }

  @Override
  public StringBuilder append(char value) {
    add(value);
    return this;
  }

  public StringBuilder append(int value) { return append((long)value); }

  public StringBuilder append(long value) {
    add(value);
    return this;
  }

  public StringBuilder append(float value) {
    ensureCapacity(length() + MAX_FLOAT_LENGTH);
    return append(String.valueOf(value));
  }

  public StringBuilder append(double value) {
    ensureCapacity(length() + MAX_DOUBLE_LENGTH);
    return append(String.valueOf(value));
  }

  public StringBuilder appendCodePoint(int codePoint) {
    return append(Character.toString(codePoint));
  }

  public StringBuilder repeat(int codePoint, int count) {
    return repeat(count <= 0 ? "" : Character.toString(codePoint), count);
  }

  public StringBuilder repeat(CharSequence text, int count) {
    return append(sequenceToString(text).repeat(count));
  }

  public StringBuilder insert(int index, String text) {
    insertText(index, text);
    return this;
  }

  public StringBuilder insert(int index, CharSequence text) {
    return insert(index, sequenceToString(text));
  }

  public StringBuilder insert(int index, CharSequence text, int begin, int end) {
    checkOffset(index);
    return insert(index, sequenceToString(text, begin, end));
  }

  public StringBuilder insert(int index, char[] chars, int offset, int count) {
    insertChars(index, chars, offset, count);
    return this;
  }

  public StringBuilder insert(int index, Object value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuilder insert(int index, char[] value) {
    checkOffset(index);
    return insert(index, String.valueOf(value));
  }

  public StringBuilder insert(int index, boolean value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuilder insert(int index, char value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuilder insert(int index, int value) { return insert(index, String.valueOf(value)); }

  public StringBuilder insert(int index, long value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuilder insert(int index, float value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuilder insert(int index, double value) {
    return insert(index, String.valueOf(value));
  }

  public StringBuilder delete(int begin, int end) { return replace(begin, end, ""); }

  public StringBuilder deleteCharAt(int index) {
    removeChar(index);
    return this;
  }

  public StringBuilder replace(int begin, int end, String text) {
    replaceRange(begin, end, text);
    return this;
  }

  public StringBuilder reverse() {
    reverseChars();
    return this;
  }
}
