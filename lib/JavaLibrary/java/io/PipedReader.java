package java.io;

import mincc.Checks;

/** Reads the characters that another thread writes to a PipedWriter. */
public class PipedReader extends Reader {
  private final char[] buffer;

  final Pipe pipe = new Pipe(this) {
    private int readIndex, writeIndex = -1;

    Object getBuffer() { return buffer; }

    int getCapacity() { return buffer.length; }

    int getWriteIndex() { return writeIndex; }

    int getReadIndex() { return readIndex; }

    void setIndices(int readIndex, int writeIndex) {
      this.readIndex = readIndex;
      this.writeIndex = writeIndex;
    }
  };

  public PipedReader() { this(Pipe.DEFAULT_SIZE); }

  public PipedReader(int size) {
    if (size <= 0)
      throw new IllegalArgumentException("Pipe size <= 0");
    buffer = new char[size];
  }

  public PipedReader(PipedWriter source) throws IOException { this(source, Pipe.DEFAULT_SIZE); }

  public PipedReader(PipedWriter source, int size) throws IOException {
    this(size);
    connect(source);
  }

  public void connect(PipedWriter source) throws IOException { source.connect(this); }

  final synchronized void receive(int c) throws IOException { buffer[pipe.addOne()] = (char)c; }

  @Override
  public synchronized int read() throws IOException {
    int index = pipe.removeOne();
    return index < 0 ? -1 : buffer[index];
  }

  @Override
  public synchronized int read(char[] destination, int offset, int length) throws IOException {
    pipe.checkReadable();
    Checks.checkSlice(offset, length, destination.length);
    if (length == 0)
      return 0;
    int first = read();
    if (first < 0)
      return -1;
    destination[offset] = (char)first;
    return 1 + pipe.removeAvailable(destination, offset + 1, length - 1);
  }

  @Override
  public synchronized boolean ready() throws IOException {
    pipe.checkReadable();
    return pipe.countAvailable() > 0;
  }

  @Override
  public void close() throws IOException {
    pipe.closeReadingEnd();
  }
}
