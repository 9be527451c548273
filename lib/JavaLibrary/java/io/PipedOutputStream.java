package java.io;

import mincc.Checks;

/** Writes bytes for another thread to read from a PipedInputStream. */
public class PipedOutputStream extends OutputStream {
  private PipedInputStream sink;
  /** That of {@code sink}. Both are null until they are connected. */
  private volatile Pipe pipe;

  public PipedOutputStream() {}

  public PipedOutputStream(PipedInputStream sink) throws IOException { connect(sink); }

  public synchronized void connect(PipedInputStream sink) throws IOException {
    Pipe connected = sink.pipe.connect(pipe);
    this.sink = sink;
    pipe = connected;
  }

  @Override
  public void write(int b) throws IOException {
    Pipe.checkConnected(pipe);
    sink.receive(b);
  }

  @Override
  public void write(byte[] source, int offset, int length) throws IOException {
    Pipe.checkConnected(pipe);
    Checks.checkSlice(offset, length, source.length);
    if (length > 0)
      pipe.addAll(source, offset, length);
  }

  @Override
  public synchronized void flush() throws IOException {
    if (pipe != null)
      pipe.wakeReaders();
  }

  @Override
  public void close() throws IOException {
    if (pipe != null)
      pipe.closeWritingEnd();
  }
}
