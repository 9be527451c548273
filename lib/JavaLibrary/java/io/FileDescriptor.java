package java.io;

import java.nio.channels.FileChannel;
import java.util.Arrays;
import mincc.Checks;
import mincc.Internal;
import mincc.NativeResource;
import mincc.Posix;
import mincc.Requires;
import mincc.file.DescriptorChannel;

/** An open file, with the operations that the streams on it share. */
public final class FileDescriptor {
  public static final FileDescriptor in = new FileDescriptor(0);
  public static final FileDescriptor out = new FileDescriptor(1);
  public static final FileDescriptor err = new FileDescriptor(2);

  private volatile int number;
  /** Closes the descriptor if this object is collected. It is null for a standard descriptor. */
  private NativeResource resource;
  private boolean appending;
  /** The streams that use this descriptor. Closing one closes them all. */
  private Closeable[] streams;
  private int streamCount;

  /** The number of system calls in progress. It is always 0 without threads. */
  private int callCount;
  /** The descriptor that the last of those calls has to close, or -1. */
  private int pendingCloseNumber = -1;

  public FileDescriptor() { this(-1); }

  private FileDescriptor(int number) { this.number = number; }

  /** Takes ownership of a result of Posix.open, which is closed if this becomes unreachable. */
  @Internal
  public static FileDescriptor adopt(int number, boolean appending) {
    FileDescriptor descriptor = new FileDescriptor(number);
    descriptor.resource = NativeResource.ofDescriptor(number);
    descriptor.appending = appending;
    return descriptor;
  }

  /** Opens {@code path} with the flags of Posix.open. A directory is an error. */
  static FileDescriptor open(String path, int flags) throws FileNotFoundException {
    if (path.indexOf(0) >= 0)
      throw new FileNotFoundException("Invalid file path");
    int result = Posix.open(Posix.encodePath(path), flags, 0666);
    long[] status = new long[Posix.STAT_LENGTH];
    if (result >= 0 && Posix.fstat(result, status) == 0 &&
        (status[Posix.STAT_MODE] & Posix.S_IFMT) == Posix.S_IFDIR) {
      Posix.close(result);
      result = -Posix.EISDIR;
    }
    if (result < 0)
      throw new FileNotFoundException(path + " (" + Posix.describeError(result) + ")");
    return adopt(result, (flags & Posix.O_APPEND) != 0);
  }

  public boolean valid() { return number >= 0; }

  public void sync() throws SyncFailedException {
    if (endCall(Posix.fsync(beginCall(), true)) < 0)
      throw new SyncFailedException("sync failed");
  }

  /**
   * Returns the argument for the methods of Posix, which is -1 once this is closed. Do not keep it
   * across an allocation.
   */
  @Internal
  public int getNumber() {
    if (resource != null)
      resource.keepAlive();
    return number;
  }

  /**
   * As getNumber. The number stays open, and so cannot denote another file, until the matching
   * endCall.
   */
  @Internal
  public int beginCall() {
    addCall();
    return getNumber();
  }

  /** Returns {@code result}, which is that of the system call. */
  @Internal
  public long endCall(long result) {
    removeCall();
    return result;
  }

  @Requires("threads")
  private synchronized void addCall() {
    callCount++;
  }

  @Requires("threads")
  private synchronized void removeCall() {
    if (resource != null)
      resource.keepAlive();
    if (--callCount == 0 && pendingCloseNumber >= 0) {
      Posix.close(pendingCloseNumber);
      pendingCloseNumber = -1;
    }
  }

  /** Returns true if a call in progress will close {@code closedNumber}. */
  @Requires("threads")
  private boolean deferClose(int closedNumber) {
    if (callCount > 0)
      pendingCloseNumber = closedNumber;
    return callCount > 0;
  }

  @Internal
  public boolean isAppending() {
    return appending;
  }

  /** Releases the descriptor without closing the attached streams. Later calls do nothing. */
  @Internal
  public synchronized void close() throws IOException {
    if (!valid())
      return;
    if (resource != null)
      resource.detach();
    int closedNumber = number;
    number = -1;
    if (!deferClose(closedNumber))
      Posix.checkResult(Posix.close(closedNumber));
  }

  synchronized void attach(Closeable stream) {
    if (streams == null)
      streams = new Closeable[1];
    else if (streamCount == streams.length)
      streams = Arrays.copyOf(streams, 2 * streamCount);
    streams[streamCount++] = stream;
  }

  /** Returns a channel that is closed together with {@code stream}. */
  FileChannel openChannel(boolean readable, boolean writable, Closeable stream) {
    FileChannel channel = new DescriptorChannel(this, readable, writable, stream);
    if (valid())
      attach(channel);
    else
      closeUnusedChannel(channel);
    return channel;
  }

  private static void closeUnusedChannel(FileChannel channel) {
    try {
      channel.close();
    } catch (IOException failure) {
      throw new InternalError(failure);
    }
  }

  /** Closes each attached stream, and then the descriptor. */
  void closeAll() throws IOException {
    Closeable[] attached;
    int count;
    synchronized (this) {
      attached = streams;
      count = streamCount;
      streams = null;
      streamCount = 0;
    }
    if (count == 0)
      return;
    IOException firstFailure = null;
    for (int i = 0; i < count; i++)
      firstFailure = Buffers.closeAndCollectFailure(attached[i], firstFailure);
    firstFailure = Buffers.closeAndCollectFailure(this::close, firstFailure);
    if (firstFailure != null)
      throw firstFailure;
  }

  /** As beginCall, but throws if this is closed. */
  int beginCheckedCall() throws IOException {
    if (!valid())
      throw new IOException("Stream Closed");
    return beginCall();
  }

  int read() throws IOException {
    byte[] singleByte = new byte[1];
    return read(singleByte, 0, 1) < 0 ? -1 : singleByte[0] & 0xFF;
  }

  int read(byte[] destination, int offset, int count) throws IOException {
    Buffers.checkSlice(offset, count, destination.length);
    if (count == 0)
      return 0;
    int result =
        (int)Posix.checkResult(endCall(Posix.read(beginCheckedCall(), destination, offset, count)));
    return result == 0 ? -1 : result;
  }

  void write(int b) throws IOException { write(new byte[] {(byte)b}, 0, 1); }

  void write(byte[] bytes, int offset, int count) throws IOException {
    Buffers.checkSlice(offset, count, bytes.length);
    if (count > 0)
      Posix.checkResult(endCall(Posix.write(beginCheckedCall(), bytes, offset, count)));
  }

  /** Implements OutputStream.$deferWrite. */
  @Internal
  public boolean deferWrite(byte[] bytes, int count) {
    Checks.checkRacyRange(bytes, 0, count);
    boolean isDeferred = Posix.deferWrite(beginCall(), bytes, count);
    endCall(0);
    return isDeferred;
  }

  long seek(long offset, int whence) throws IOException {
    return Posix.checkResult(endCall(Posix.lseek(beginCheckedCall(), offset, whence)));
  }
}
