package java.io;

import mincc.Checks;
import mincc.Threads;

/** A destination for characters. */
public abstract class Writer implements Appendable, Closeable, Flushable {
  protected Object lock;

  protected Writer() { lock = this; }

  protected Writer(Object lock) { this.lock = Checks.requireNonNull(lock); }

  /** Returns {@code lock}. Without threads it returns an operand that needs no null check. */
  final Object getMonitor() { return Threads.areEnabled() ? lock : this; }

  public static Writer nullWriter() { return new NullWriter(); }

  public abstract void write(char[] chars, int offset, int count) throws IOException;

  @Override public abstract void flush() throws IOException;

  @Override public abstract void close() throws IOException;

  public void write(int c) throws IOException { write(new char[] {(char)c}, 0, 1); }

  public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }

  public void write(String text) throws IOException { write(text, 0, text.length()); }

  public void write(String text, int offset, int count) throws IOException {
    write(text.substring(offset, offset + count).toCharArray(), 0, count);
  }

  @Override
  public Writer append(CharSequence text) throws IOException {
    write(String.valueOf(text));
    return this;
  }

  @Override
  public Writer append(CharSequence text, int begin, int end) throws IOException {
    return append((text == null ? "null" : text).subSequence(begin, end));
  }

  @Override
  public Writer append(char c) throws IOException {
    write(c);
    return this;
  }

  private static final class NullWriter extends Writer {
    private boolean closed;

    @Override
    public void write(char[] chars, int offset, int count) throws IOException {
      Checks.checkSlice(offset, count, chars.length);
      flush();
    }

    @Override
    public void write(String text, int offset, int count) throws IOException {
      write(text.getBackingArray(), offset, count);
    }

    @Override
    public void flush() throws IOException {
      Buffers.checkOpen(!closed);
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}
