package java.io;

import java.nio.CharBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import mincc.Checks;
import mincc.Threads;

/** A source of characters. */
public abstract class Reader implements Readable, Closeable {
  protected Object lock;

  protected Reader() { lock = this; }

  protected Reader(Object lock) { this.lock = Checks.requireNonNull(lock); }

  /** Returns {@code lock}. Without threads it returns an operand that needs no null check. */
  final Object getMonitor() { return Threads.areEnabled() ? lock : this; }

  public static Reader nullReader() { return new NullReader(); }

  public static Reader of(CharSequence text) { return new CharSequenceReader(text); }

  public abstract int read(char[] destination, int offset, int count) throws IOException;

  @Override public abstract void close() throws IOException;

  public int read() throws IOException {
    char[] singleChar = new char[1];
    return read(singleChar, 0, 1) == -1 ? -1 : singleChar[0];
  }

  public int read(char[] destination) throws IOException {
    return read(destination, 0, destination.length);
  }

  @Override
  public int read(CharBuffer destination) throws IOException {
    if (destination.isReadOnly())
      throw new ReadOnlyBufferException();
    char[] block = new char[destination.remaining()];
    int count = read(block, 0, block.length);
    if (count > 0)
      destination.put(block, 0, count);
    return count;
  }

  public String readAllAsString() throws IOException {
    StringBuilder text = new StringBuilder();
    char[] block = new char[Buffers.DEFAULT_SIZE];
    for (int count; (count = read(block, 0, block.length)) >= 0;)
      text.append(block, 0, count);
    return text.toString();
  }

  public List<String> readAllLines() throws IOException {
    List<String> lines = new ArrayList<>();
    BufferedReader reader = new BufferedReader(this);
    for (String line; (line = reader.readLine()) != null;)
      lines.add(line);
    return Collections.unmodifiableList(lines);
  }

  public boolean markSupported() { return false; }

  public void mark(int readLimit) throws IOException {
    throw new IOException("mark() not supported");
  }

  public void reset() throws IOException { throw new IOException("reset() not supported"); }

  public boolean ready() throws IOException { return false; }

  public long skip(long count) throws IOException {
    Buffers.checkSkipCount(count);
    return skipByReading(count);
  }

  final long skipByReading(long count) throws IOException {
    synchronized (getMonitor()) {
      char[] block = new char[(int)Math.min(count, Buffers.DEFAULT_SIZE)];
      long totalCount = 0;
      while (totalCount < count) {
        int chunkSize = read(block, 0, (int)Math.min(block.length, count - totalCount));
        if (chunkSize == -1)
          break;
        totalCount += chunkSize;
      }
      return totalCount;
    }
  }

  public long transferTo(Writer out) throws IOException {
    Buffers.checkNotNull(out, "out");
    char[] block = new char[Buffers.DEFAULT_SIZE];
    long totalCount = 0;
    for (int chunkSize; (chunkSize = read(block, 0, block.length)) >= 0; totalCount += chunkSize)
      out.write(block, 0, chunkSize);
    return totalCount;
  }

  private static final class NullReader extends Reader {
    private boolean closed;

    @Override
    public int read(char[] destination, int offset, int count) throws IOException {
      Checks.checkSlice(offset, count, destination.length);
      Buffers.checkOpen(!closed);
      return count == 0 ? 0 : -1;
    }

    @Override
    public boolean ready() throws IOException {
      Buffers.checkOpen(!closed);
      return false;
    }

    @Override
    public long skip(long count) throws IOException {
      Buffers.checkOpen(!closed);
      return 0;
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}
