package mincc;

/**
 * One string concatenation: {@code a + b} compiles to {@code new Concat().add(a).add(b).finish()}.
 * The operands accumulate in a buffer that the next concatenation reuses.
 */
public final class Concat {
  private static final int MAX_CACHED_LENGTH = 1 << 16;

  /**
   * The first operand, if it is a string. It is not buffered, so {@code text += x} copies the text
   * only once.
   */
  private String head;
  /** Null until it is needed, since a recursive toString has a concatenation open in every call. */
  private char[] buffer;
  private int length;

  public Concat() {}

  @OutOfLine
  public Concat add(String text) {
    if (text == null)
      text = "null";
    if (head == null && length == 0) {
      head = text;
      return this;
    }
    return add(text.getBackingArray(), 0, text.length());
  }

  @OutOfLine
  public Concat add(char[] chars, int from, int count) {
    reserve(count);
    Machine.copyElements(chars, from, buffer, length, count);
    length += count;
    return this;
  }

  public Concat add(Object value) { return add(String.valueOf(value)); }

  public Concat add(boolean value) { return add(String.valueOf(value)); }

  @OutOfLine
  public Concat add(char value) {
    reserve(1);
    buffer[length++] = value;
    return this;
  }

  public Concat add(int value) { return add((long)value); }

  @OutOfLine
  public Concat add(long value) {
    reserve(NumberText.MAX_LENGTH);
    length = NumberText.writeLong(value, buffer, length);
    return this;
  }

  @OutOfLine
  public Concat add(float value) {
    reserve(NumberText.MAX_LENGTH);
    length = NumberText.writeFloat(value, buffer, length);
    return this;
  }

  @OutOfLine
  public Concat add(double value) {
    reserve(NumberText.MAX_LENGTH);
    length = NumberText.writeDouble(value, buffer, length);
    return this;
  }

  @OutOfLine
  public String finish() {
    char[] result = head == null ? new char[length]
                                 : Chars.grow(head.getBackingArray(), head.length(),
                                              (long)head.length() + length);
    if (buffer != null) {
      Machine.copyElements(buffer, 0, result, result.length - length, length);
      if (buffer.length <= MAX_CACHED_LENGTH)
        cacheBuffer(buffer);
    }
    return String.wrapArray(result);
  }

  private void reserve(int count) {
    if (buffer == null || count > buffer.length - length)
      growBuffer(count);
  }

  @OutOfLine
  private void growBuffer(int count) {
    if (buffer == null) {
      char[] cached = takeCachedBuffer();
      buffer = cached != null ? cached : new char[count];
    }
    if (count > buffer.length - length)
      buffer = Chars.grow(buffer, length, 2L * length + count + 32);
  }

  /**
   * Empties the thread's cache, so that a nested concatenation allocates its own buffer. The result
   * may be null, since a collection empties it too.
   */
  @Symbol("mincc_take_cached_buffer") private static native char[] takeCachedBuffer();

  @Symbol("mincc_cache_buffer") private static native void cacheBuffer(char[] buffer);
}
