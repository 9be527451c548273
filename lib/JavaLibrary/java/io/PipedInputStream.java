package java.io;

import mincc.Checks;

/** Reads the bytes that another thread writes to a PipedOutputStream. */
public class PipedInputStream extends InputStream {
  protected static final int PIPE_SIZE = Pipe.DEFAULT_SIZE;

  protected byte[] buffer;
  protected int in = -1;
  protected int out;

  final Pipe pipe = new Pipe(this) {
    Object getBuffer() { return buffer; }

    int getCapacity() { return buffer.length; }

    int getWriteIndex() { return in; }

    int getReadIndex() { return out; }

    void setIndices(int readIndex, int writeIndex) {
      out = readIndex;
      in = writeIndex;
    }
  };

  public PipedInputStream() { this(PIPE_SIZE); }

  public PipedInputStream(int size) {
    if (size <= 0)
      throw new IllegalArgumentException("Pipe Size <= 0");
    buffer = new byte[size];
  }

  public PipedInputStream(PipedOutputStream source) throws IOException { this(source, PIPE_SIZE); }

  public PipedInputStream(PipedOutputStream source, int size) throws IOException {
    this(size);
    connect(source);
  }

  public void connect(PipedOutputStream source) throws IOException { source.connect(this); }

  protected synchronized void receive(int b) throws IOException {
    int index = pipe.addOne();
    buffer[index] = (byte)b;
  }

  @Override
  public synchronized int read() throws IOException {
    int index = pipe.removeOne();
    return index < 0 ? -1 : buffer[index] & 0xFF;
  }

  @Override
  public synchronized int read(byte[] destination, int offset, int length) throws IOException {
    Checks.checkSlice(offset, length, destination.length);
    if (length == 0)
      return 0;
    int first = read();
    if (first < 0)
      return -1;
    destination[offset] = (byte)first;
    return 1 + pipe.removeAvailable(destination, offset + 1, length - 1);
  }

  @Override
  public synchronized int available() throws IOException {
    return pipe.countAvailable();
  }

  @Override
  public void close() throws IOException {
    pipe.closeReadingEnd();
  }
}
