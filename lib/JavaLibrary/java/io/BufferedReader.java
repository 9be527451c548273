package java.io;

import java.util.stream.Stream;
import mincc.Chars;
import mincc.Checks;
import mincc.Concat;
import mincc.Internal;
import mincc.Machine;
import mincc.OutOfLine;

/** A reader that buffers its source and can read lines. */
public class BufferedReader extends Reader {
  private static final int UNMARKED = -1, INVALIDATED = -2;

  private Reader in;
  private char[] buffer;
  private int position;
  private int limit;
  /** True if the last line ended with CR, so that a following LF is part of its terminator. */
  private boolean afterCarriageReturn;
  private int markedPosition = UNMARKED;
  private int markLimit;
  private boolean markedAfterCarriageReturn;

  public BufferedReader(Reader in) { this(in, Buffers.DEFAULT_SIZE); }

  @OutOfLine
  public BufferedReader(Reader in, int size) {
    super(in);
    this.in = in;
    buffer = new char[Buffers.checkSize(size)];
  }

  @Override
  public int read() throws IOException {
    synchronized (getMonitor()) {
      return position < limit && !afterCarriageReturn || fill() ? buffer[position++] : -1;
    }
  }

  @Override
  public int read(char[] destination, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(in != null);
      Checks.checkSlice(offset, count, destination.length);
      int totalCount = 0;
      // Blocks only for the first character.
      while (totalCount < count && (totalCount == 0 || in.ready())) {
        int chunkSize = readOnce(destination, offset + totalCount, count - totalCount);
        if (chunkSize <= 0)
          return totalCount == 0 ? chunkSize : totalCount;
        totalCount += chunkSize;
      }
      return totalCount;
    }
  }

  @Override
  public long skip(long count) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkSkipCount(count);
      Buffers.checkOpen(in != null);
      long totalCount = 0;
      while (totalCount < count && fill()) {
        int chunkSize = (int)Math.min(count - totalCount, limit - position);
        position += chunkSize;
        totalCount += chunkSize;
      }
      return totalCount;
    }
  }

  @OutOfLine
  public String readLine() throws IOException {
    synchronized (getMonitor()) {
      Concat partialLine = null;
      while (fill()) {
        int begin = position;
        int end = Chars.findLineEnd(buffer, begin, limit);
        position = end;
        if (end < limit) {
          afterCarriageReturn = buffer[position++] == '\r';
          return partialLine == null ? Chars.toString(buffer, begin, end)
                                     : partialLine.add(buffer, begin, end - begin).finish();
        }
        partialLine =
            (partialLine == null ? new Concat() : partialLine).add(buffer, begin, end - begin);
      }
      return partialLine == null ? null : partialLine.finish();
    }
  }

  public Stream<String> lines() {
    return Stream.generate(this::readLineUnchecked).takeWhile(line -> line != null);
  }

  @Override
  public boolean ready() throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(in != null);
      if (afterCarriageReturn && (position < limit || in.ready() && refill()))
        skipLineFeed();
      return position < limit || in.ready();
    }
  }

  @Override
  public boolean markSupported() {
    return true;
  }

  @Override
  public void mark(int readLimit) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkReadLimit(readLimit);
      Buffers.checkOpen(in != null);
      markLimit = readLimit;
      markedPosition = position;
      markedAfterCarriageReturn = afterCarriageReturn;
    }
  }

  @Override
  public void reset() throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(in != null);
      if (markedPosition < 0)
        throw new IOException(markedPosition == INVALIDATED ? "Mark invalid" : "Stream not marked");
      position = markedPosition;
      afterCarriageReturn = markedAfterCarriageReturn;
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (getMonitor()) {
      Reader source = in;
      in = null;
      position = limit;
      if (source != null)
        source.close();
    }
  }

  final void ignoreNextLineFeed() { afterCarriageReturn = true; }

  /** Reads from the source at most once. A request as large as the buffer bypasses it. */
  private int readOnce(char[] destination, int offset, int count) throws IOException {
    if (position == limit && count >= buffer.length && !afterCarriageReturn && markedPosition < 0)
      return in.read(destination, offset, count);
    if (!fill())
      return -1;
    int chunkSize = Math.min(count, limit - position);
    Machine.copyElements(buffer, position, destination, offset, chunkSize);
    position += chunkSize;
    return chunkSize;
  }

  @Internal
  public String readLineUnchecked() {
    try {
      return readLine();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Buffers at least one character. Returns false at the end of the input. */
  @OutOfLine
  private boolean fill() throws IOException {
    Buffers.checkOpen(in != null);
    while (position < limit || refill()) {
      if (!afterCarriageReturn)
        return true;
      skipLineFeed();
    }
    return false;
  }

  private void skipLineFeed() {
    afterCarriageReturn = false;
    if (buffer[position] == '\n')
      position++;
  }

  @OutOfLine
  private boolean refill() throws IOException {
    position = limit = markedPosition < 0 ? 0 : moveMarkedCharacters();
    int count = 0;
    while (count == 0)
      count = in.read(buffer, position, buffer.length - position);
    if (count < 0)
      return false;
    Checks.checkSlice(position, count, buffer.length);
    limit += count;
    return true;
  }

  /** Moves the characters after the mark to the start of the buffer, and returns their number. */
  private int moveMarkedCharacters() {
    int count = position - markedPosition;
    if (count >= markLimit) {
      markedPosition = INVALIDATED;
      return 0;
    }
    if (markedPosition > 0)
      Machine.copyElements(buffer, markedPosition, buffer, 0, count);
    markedPosition = 0;
    if (count == buffer.length)
      buffer = Chars.grow(buffer, count, Math.min(2L * count, markLimit));
    return count;
  }
}
