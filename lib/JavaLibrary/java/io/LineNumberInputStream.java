package java.io;

/** An input stream that counts lines, and reads each line terminator as LF. */
@Deprecated
public class LineNumberInputStream extends FilterInputStream {
  /** The byte that followed a CR, or -1. */
  private int lookahead = -1;
  private int markedLookahead = -1;
  private int lineNumber;
  private int markedLineNumber;

  public LineNumberInputStream(InputStream in) { super(in); }

  public int getLineNumber() { return lineNumber; }

  public void setLineNumber(int lineNumber) { this.lineNumber = lineNumber; }

  @Override
  public int read() throws IOException {
    int b = lookahead != -1 ? lookahead : in.read();
    lookahead = b == '\r' ? in.read() : -1;
    if (lookahead == '\n')
      lookahead = -1;
    if (b != '\r' && b != '\n')
      return b;
    lineNumber++;
    return '\n';
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    return readSingleBytes(destination, offset, count);
  }

  @Override
  public long skip(long count) throws IOException {
    return skipByReading(count);
  }

  @Override
  public int available() throws IOException {
    return in.available() / 2 + (lookahead == -1 ? 0 : 1);
  }

  @Override
  public void mark(int readLimit) {
    markedLineNumber = lineNumber;
    markedLookahead = lookahead;
    in.mark(readLimit);
  }

  @Override
  public void reset() throws IOException {
    lineNumber = markedLineNumber;
    lookahead = markedLookahead;
    in.reset();
  }
}
