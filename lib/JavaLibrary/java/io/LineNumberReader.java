package java.io;

/** A buffered reader that counts lines. The end of the input terminates a last line. */
public class LineNumberReader extends BufferedReader {
  private int lineNumber;
  private int markedLineNumber;
  private boolean afterCarriageReturn;
  private boolean markedAfterCarriageReturn;
  private boolean insideLine;

  public LineNumberReader(Reader in) { super(in); }

  public LineNumberReader(Reader in, int size) { super(in, size); }

  public int getLineNumber() { return lineNumber; }

  public void setLineNumber(int lineNumber) { this.lineNumber = lineNumber; }

  @Override
  public int read() throws IOException {
    synchronized (getMonitor()) {
      int c = super.read();
      if (afterCarriageReturn && c == '\n') {
        afterCarriageReturn = false;
        c = super.read();
      }
      countLines(c);
      return c == '\r' ? '\n' : c;
    }
  }

  @Override
  public int read(char[] destination, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      int readCount = super.read(destination, offset, count);
      if (readCount == -1)
        countLines(-1);
      for (int i = 0; i < readCount; i++)
        countLines(destination[offset + i]);
      return readCount;
    }
  }

  @Override
  public String readLine() throws IOException {
    synchronized (getMonitor()) {
      if (afterCarriageReturn)
        ignoreNextLineFeed();
      afterCarriageReturn = false;
      String line = super.readLine();
      if (line != null || insideLine)
        lineNumber++;
      insideLine = false;
      return line;
    }
  }

  @Override
  public long skip(long count) throws IOException {
    synchronized (getMonitor()) {
      if (count < 0)
        throw new IllegalArgumentException("skip() value is negative");
      long skippedCount = skipByReading(count);
      if (skippedCount > 0)
        insideLine = false;
      return skippedCount;
    }
  }

  @Override
  public void mark(int readLimit) throws IOException {
    synchronized (getMonitor()) {
      super.mark(afterCarriageReturn ? readLimit + 1 : readLimit);
      markedLineNumber = lineNumber;
      markedAfterCarriageReturn = afterCarriageReturn;
    }
  }

  @Override
  public void reset() throws IOException {
    synchronized (getMonitor()) {
      super.reset();
      lineNumber = markedLineNumber;
      afterCarriageReturn = markedAfterCarriageReturn;
    }
  }

  /** {@code c} is the next character, or -1 at the end of the input. */
  private void countLines(int c) {
    if (c == '\r' || c == '\n' && !afterCarriageReturn || c == -1 && insideLine)
      lineNumber++;
    afterCarriageReturn = c == '\r';
    insideLine = c != '\r' && c != '\n' && c != -1;
  }
}
