package java.io;

/**
 * The circular buffer and the states of the two ends, for a PipedInputStream or a PipedReader. A
 * subclass stores the buffer and its indices, because those of the stream are protected fields. A
 * writer wakes a reader only when it flushes, closes or fills the buffer.
 */
abstract class Pipe {
  static final int DEFAULT_SIZE = 1024;
  /** The interval at which a blocked thread checks the buffer, and whether the other is alive. */
  private static final int POLL_MILLISECONDS = 1000;

  /** The reading end, whose monitor guards the buffer and the fields. */
  private final Object lock;
  private boolean isConnected;
  private boolean isClosedByWriter;
  private volatile boolean isClosedByReader;
  private Thread reader, writer;

  Pipe(Object lock) { this.lock = lock; }

  abstract Object getBuffer();

  abstract int getCapacity();

  /** Negative if the buffer is empty, and equal to the read index if it is full. */
  abstract int getWriteIndex();

  abstract int getReadIndex();

  abstract void setIndices(int readIndex, int writeIndex);

  /** Connects this to a writing end, whose pipe so far is {@code current}. */
  final Pipe connect(Pipe current) throws IOException {
    if (current != null || isConnected)
      throw new IOException("Already connected");
    setIndices(0, -1);
    isConnected = true;
    return this;
  }

  final boolean isConnected() { return isConnected; }

  static void checkConnected(Pipe pipe) throws IOException {
    if (pipe == null || !pipe.isConnected)
      throw new IOException("Pipe not connected");
  }

  final int countAvailable() {
    int writeIndex = getWriteIndex(), difference = writeIndex - getReadIndex();
    return writeIndex < 0 ? 0 : difference > 0 ? difference : difference + getCapacity();
  }

  final void checkNotClosed() throws IOException {
    if (isClosedByReader || isClosedByWriter)
      throw new IOException("Pipe closed");
  }

  final void checkReadable() throws IOException {
    checkConnected(this);
    if (isClosedByReader)
      throw new IOException("Pipe closed");
    if (isWriterDead() && !isClosedByWriter && getWriteIndex() < 0)
      throw new IOException("Write end dead");
  }

  /** Waits for an element, and removes it. Returns its index, or -1 at the end of the stream. */
  final int removeOne() throws IOException {
    checkReadable();
    reader = Thread.currentThread();
    for (int remainingPollCount = 2; getWriteIndex() < 0; waitForOtherEnd()) {
      if (isClosedByWriter)
        return -1;
      if (isWriterDead() && remainingPollCount-- == 0)
        throw new IOException("Pipe broken");
    }
    int index = getReadIndex();
    advanceReadIndex(1);
    return index;
  }

  /** Removes at most {@code length} elements without waiting, and returns their number. */
  final int removeAvailable(Object destination, int offset, int length) {
    int count = Math.min(length, countAvailable());
    int readIndex = getReadIndex(), firstCount = Math.min(count, getCapacity() - readIndex);
    if (count > 0) {
      System.arraycopy(getBuffer(), readIndex, destination, offset, firstCount);
      System.arraycopy(getBuffer(), 0, destination, offset + firstCount, count - firstCount);
      advanceReadIndex(count);
    }
    return count;
  }

  /** Waits for space, and adds an element. Returns the index at which to store it. */
  final int addOne() throws IOException {
    beginWrite();
    int index = waitForSpace();
    setIndices(getReadIndex(), (index + 1) % getCapacity());
    return index;
  }

  final void addAll(Object source, int offset, int length) throws IOException {
    synchronized (lock) {
      beginWrite();
      for (int end = offset + length, count; offset < end; offset += count) {
        int index = waitForSpace(), readIndex = getReadIndex();
        count = Math.min(end - offset, (readIndex > index ? readIndex : getCapacity()) - index);
        System.arraycopy(source, offset, getBuffer(), index, count);
        setIndices(readIndex, (index + count) % getCapacity());
      }
    }
  }

  final void wakeReaders() {
    synchronized (lock) { lock.notifyAll(); }
  }

  final void closeWritingEnd() {
    synchronized (lock) {
      isClosedByWriter = true;
      lock.notifyAll();
    }
  }

  final void closeReadingEnd() {
    isClosedByReader = true;
    synchronized (lock) { setIndices(getReadIndex(), -1); }
  }

  private boolean isWriterDead() { return writer != null && !writer.isAlive(); }

  private void advanceReadIndex(int count) {
    int readIndex = (getReadIndex() + count) % getCapacity();
    setIndices(readIndex, readIndex == getWriteIndex() ? -1 : getWriteIndex());
  }

  private void beginWrite() throws IOException {
    checkWritable();
    writer = Thread.currentThread();
  }

  private void checkWritable() throws IOException {
    checkConnected(this);
    checkNotClosed();
    if (reader != null && !reader.isAlive())
      throw new IOException("Read end dead");
  }

  /** Returns the first free index. The caller must then set the write index. */
  private int waitForSpace() throws IOException {
    while (getWriteIndex() == getReadIndex()) {
      waitForOtherEnd();
      checkWritable();
    }
    if (getWriteIndex() >= 0)
      return getWriteIndex();
    setIndices(0, -1);
    return 0;
  }

  private void waitForOtherEnd() throws InterruptedIOException {
    lock.notifyAll();
    try {
      lock.wait(POLL_MILLISECONDS);
    } catch (InterruptedException interrupted) {
      throw new InterruptedIOException();
    }
  }
}
