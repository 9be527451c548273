package java.io;

import mincc.Checks;
import mincc.Machine;
import mincc.OutOfLine;

/** A writer that buffers small writes. */
public class BufferedWriter extends Writer {
  private Writer out;
  private final char[] buffer;
  private int length;

  public BufferedWriter(Writer out) { this(out, Buffers.DEFAULT_SIZE); }

  public BufferedWriter(Writer out, int size) {
    super(out);
    this.out = out;
    buffer = new char[Buffers.checkSize(size)];
  }

  @Override
  public void write(int c) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(out != null);
      if (length == buffer.length)
        flushBuffer();
      buffer[length++] = (char)c;
    }
  }

  @Override
  public void write(char[] chars, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(out != null);
      Checks.checkSlice(offset, count, chars.length);
      if (count >= buffer.length) {
        flushBuffer();
        out.write(chars, offset, count);
      } else {
        appendToBuffer(chars, offset, count);
      }
    }
  }

  @Override
  public void write(String text, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(out != null);
      if (count == 1 && length + 1 < buffer.length) {
        // PrintWriter ends every line with such a call.
        buffer[length] = text.charAt(offset);
        length++;
      } else if (count > 0) {
        Checks.checkStringRange(offset, offset + count, text.length());
        appendToBuffer(text.getBackingArray(), offset, count);
      }
    }
  }

  public void newLine() throws IOException { write("\n"); }

  @Override
  public void flush() throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(out != null);
      flushBuffer();
      out.flush();
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (getMonitor()) {
      if (out == null)
        return;
      try (Writer _ = out) {
        flushBuffer();
      } finally {
        out = null;
      }
    }
  }

  @OutOfLine
  private void appendToBuffer(char[] chars, int offset, int count) throws IOException {
    for (int totalCount = 0; totalCount < count;) {
      int chunkSize = Math.min(count - totalCount, buffer.length - length);
      Machine.copyElements(chars, offset + totalCount, buffer, length, chunkSize);
      length += chunkSize;
      totalCount += chunkSize;
      if (length == buffer.length)
        flushBuffer();
    }
  }

  @OutOfLine
  private void flushBuffer() throws IOException {
    if (length > 0)
      out.write(buffer, 0, length);
    length = 0;
  }
}
