package java.io;

import mincc.Checks;

/** A writer into a StringBuffer. */
public class StringWriter extends Writer {
  private final StringBuffer buffer;

  public StringWriter() { lock = buffer = new StringBuffer(); }

  public StringWriter(int size) {
    if (size < 0)
      throw new IllegalArgumentException("Negative buffer size");
    lock = buffer = new StringBuffer(size);
  }

  @Override
  public void write(int c) {
    buffer.append((char)c);
  }

  @Override
  public void write(char[] chars, int offset, int count) {
    Checks.checkSlice(offset, count, chars.length);
    buffer.append(chars, offset, count);
  }

  @Override
  public void write(String text) {
    buffer.append(text);
  }

  @Override
  public void write(String text, int offset, int count) {
    buffer.append(text, offset, offset + count);
  }

  @Override
  public StringWriter append(CharSequence text) {
    write(String.valueOf(text));
    return this;
  }

  @Override
  public StringWriter append(CharSequence text, int begin, int end) {
    return append((text == null ? "null" : text).subSequence(begin, end));
  }

  @Override
  public StringWriter append(char c) {
    write(c);
    return this;
  }

  public StringBuffer getBuffer() { return buffer; }

  @Override
  public String toString() {
    return buffer.toString();
  }

  @Override
  public void flush() {}

  @Override
  public void close() throws IOException {}
}
