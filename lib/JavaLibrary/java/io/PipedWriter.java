package java.io;

import mincc.Checks;

/** Writes characters for another thread to read from a PipedReader. */
public class PipedWriter extends Writer {
  private PipedReader sink;
  /** That of {@code sink}. Both are null until they are connected. */
  private volatile Pipe pipe;
  private volatile boolean isClosed;

  public PipedWriter() {}

  public PipedWriter(PipedReader sink) throws IOException { connect(sink); }

  public synchronized void connect(PipedReader sink) throws IOException {
    if (pipe == null && !sink.pipe.isConnected())
      checkNotClosed(sink.pipe);
    Pipe connected = sink.pipe.connect(pipe);
    this.sink = sink;
    pipe = connected;
  }

  @Override
  public void write(int c) throws IOException {
    Pipe.checkConnected(pipe);
    sink.receive(c);
  }

  @Override
  public void write(char[] source, int offset, int length) throws IOException {
    Pipe.checkConnected(pipe);
    Checks.checkSlice(offset, length, source.length);
    if (length > 0)
      pipe.addAll(source, offset, length);
  }

  @Override
  public synchronized void flush() throws IOException {
    if (pipe != null) {
      checkNotClosed(pipe);
      pipe.wakeReaders();
    }
  }

  @Override
  public void close() throws IOException {
    isClosed = true;
    if (pipe != null)
      pipe.closeWritingEnd();
  }

  private void checkNotClosed(Pipe pipe) throws IOException {
    if (isClosed)
      throw new IOException("Pipe closed");
    pipe.checkNotClosed();
  }
}
