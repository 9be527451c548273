package java.io;

/** A reader over a string. */
public class StringReader extends Reader {
  private final CharSequenceReader reader;

  public StringReader(String text) { reader = new CharSequenceReader(text); }

  @Override
  public int read() throws IOException {
    synchronized (getMonitor()) { return reader.read(); }
  }

  @Override
  public int read(char[] destination, int offset, int count) throws IOException {
    synchronized (getMonitor()) { return reader.read(destination, offset, count); }
  }

  @Override
  public long skip(long count) throws IOException {
    synchronized (getMonitor()) { return reader.skip(count); }
  }

  @Override
  public boolean ready() throws IOException {
    synchronized (getMonitor()) { return reader.ready(); }
  }

  @Override
  public boolean markSupported() {
    return reader.markSupported();
  }

  @Override
  public void mark(int readLimit) throws IOException {
    synchronized (getMonitor()) { reader.mark(readLimit); }
  }

  @Override
  public void reset() throws IOException {
    synchronized (getMonitor()) { reader.reset(); }
  }

  @Override
  public void close() {
    synchronized (getMonitor()) { reader.close(); }
  }
}
