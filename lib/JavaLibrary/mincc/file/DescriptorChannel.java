package mincc.file;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.Channel;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import mincc.Checks;
import mincc.Posix;
import mincc.ShownAs;

/** The FileChannel of a file descriptor. */
@ShownAs("sun.nio.ch.FileChannelImpl")
public final class DescriptorChannel extends FileChannel {
  /** As an argument, selects the channel's position, and advances it. */
  private static final long CURRENT_POSITION = -1;
  private static final int MAX_TRANSFER_SIZE = 128 << 10;

  final FileDescriptor descriptor;
  final boolean isReadable;
  final boolean isWritable;
  /** The stream that owns the descriptor, or null. */
  private final Closeable parent;
  /** Its monitor makes the operations that use the position or change the size atomic. */
  private final Object positionLock = new Object();
  private boolean isInterruptible = true;
  /** If not null, the locks report it as their channel. */
  AsynchronousFileChannel asynchronousWrapper;
  /** Releases the locks that this channel holds. It is null until the first one. */
  volatile Closeable lockReleaser;

  public DescriptorChannel(FileDescriptor descriptor, boolean isReadable, boolean isWritable,
                           Closeable parent) {
    this.descriptor = descriptor;
    this.isReadable = isReadable;
    this.isWritable = isWritable;
    this.parent = parent;
  }

  public int read(ByteBuffer destination) throws IOException {
    synchronized (positionLock) { return readAt(destination, CURRENT_POSITION); }
  }

  public int read(ByteBuffer destination, long position) throws IOException {
    return readAt(Checks.requireNonNull(destination), checkPosition(position));
  }

  public long read(ByteBuffer[] destinations, int offset, int length) throws IOException {
    synchronized (positionLock) {
      Checks.checkSlice(offset, length, destinations.length);
      checkReadable();
      for (int i = offset; i < offset + length; i++)
        checkDestination(destinations[i]);
      long total = 0;
      for (int i = offset; i < offset + length; i++) {
        int count = read(destinations[i]);
        if (count < 0)
          return total == 0 ? -1 : total;
        total += count;
        if (destinations[i].hasRemaining())
          break;
      }
      return total;
    }
  }

  public int write(ByteBuffer source) throws IOException {
    synchronized (positionLock) { return writeAt(source, CURRENT_POSITION); }
  }

  public int write(ByteBuffer source, long position) throws IOException {
    return writeAt(Checks.requireNonNull(source), checkPosition(position));
  }

  public long write(ByteBuffer[] sources, int offset, int length) throws IOException {
    synchronized (positionLock) {
      Checks.checkSlice(offset, length, sources.length);
      checkWritable();
      long total = 0;
      for (int i = offset; i < offset + length; i++)
        total += write(sources[i]);
      return total;
    }
  }

  public long position() throws IOException {
    return descriptor.isAppending() ? size() : seek(0, Posix.SEEK_CUR);
  }

  public FileChannel position(long newPosition) throws IOException {
    synchronized (positionLock) {
      checkOpen(this);
      if (newPosition < 0)
        throw new IllegalArgumentException();
      seek(newPosition, Posix.SEEK_SET);
      return this;
    }
  }

  public long size() throws IOException { return readStatus().size(); }

  public FileChannel truncate(long newSize) throws IOException {
    synchronized (positionLock) {
      checkOpen(this);
      checkSize(newSize);
      checkWritable();
      if (newSize < size())
        endOperation(Posix.ftruncate(beginOperation(), newSize));
      if (newSize < seek(0, Posix.SEEK_CUR))
        seek(newSize, Posix.SEEK_SET);
      return this;
    }
  }

  public void force(boolean includesMetadata) throws IOException {
    endOperation(Posix.fsync(beginOperation(), includesMetadata));
  }

  public long transferTo(long position, long count, WritableByteChannel target) throws IOException {
    checkTransfer(this, target, position, count);
    long total = 0;
    for (ByteBuffer block = allocateBlock(count);
         readAt(limitBlock(block, count - total), position + total) > 0;) {
      total += target.write(block.flip());
      if (block.hasRemaining())
        break;
    }
    return total;
  }

  public long transferFrom(ReadableByteChannel source, long position, long count)
      throws IOException {
    checkTransfer(source, this, position, count);
    long total = 0;
    for (ByteBuffer block = allocateBlock(count);
         total < count && source.read(limitBlock(block, count - total)) > 0;)
      total += writeAt(block.flip(), position + total);
    return total;
  }

  public MappedByteBuffer map(MapMode mode, long position, long size) throws IOException {
    if (size > Integer.MAX_VALUE)
      throw new IllegalArgumentException("Size exceeds Integer.MAX_VALUE");
    checkOpen(this);
    Objects.requireNonNull(mode, "Mode is null");
    long end = checkPosition(position) + checkSize(size);
    if (end < 0)
      throw new IllegalArgumentException("Position + size overflow");
    if (mode != MapMode.READ_ONLY)
      checkWritable();
    checkReadable();
    FileStatus status = readStatus();
    if (status.size() < end && !status.isOther()) {
      if (!isWritable)
        throw new IOException("Channel not open for writing - cannot extend file to required size");
      endOperation(Posix.ftruncate(beginOperation(), end));
    }
    return FileMappings.map(descriptor, mode, position, (int)size);
  }

  public FileLock lock(long position, long size, boolean isShared) throws IOException {
    try {
      return acquireLock(position, size, isShared, true);
    } catch (ClosedByInterruptException _) {
      throw new FileLockInterruptionException();
    }
  }

  public FileLock tryLock(long position, long size, boolean isShared) throws IOException {
    return acquireLock(position, size, isShared, false);
  }

  /** Returns false for a pipe or a device. */
  public boolean isSeekable() throws IOException { return !readStatus().isOther(); }

  /** Returns the number of bytes that can be read without blocking, or 0 if that is unknown. */
  public long getAvailableSize() throws IOException {
    return Math.max(0, descriptor.endCall(Posix.getAvailableSize(beginOperation())));
  }

  protected void implCloseChannel() throws IOException {
    try (Closeable _ = parent != null ? parent : descriptor::close) {
      if (lockReleaser != null)
        lockReleaser.close();
    }
  }

  /** The streams of Files do not respond to interrupts. */
  DescriptorChannel ignoreInterrupts() {
    isInterruptible = false;
    return this;
  }

  private FileStatus readStatus() throws IOException {
    checkUsable();
    return FileStatus.read(descriptor);
  }

  /** Throws if the channel is closed or the thread is interrupted. */
  private void checkUsable() throws IOException {
    checkOpen(this);
    if (isInterruptible) {
      begin();
      end(true);
    }
  }

  /** Returns the descriptor's number for one system call, whose result goes to endOperation. */
  private int beginOperation() throws IOException {
    checkUsable();
    return descriptor.beginCall();
  }

  private long endOperation(long result) throws IOException {
    if (descriptor.endCall(result) < 0 && !isOpen())
      throw new AsynchronousCloseException();
    return Posix.checkResult(result);
  }

  private int readAt(ByteBuffer destination, long position) throws IOException {
    checkReadable();
    checkDestination(destination);
    int index = destination.position(), capacity = destination.getCountFrom(index);
    if (capacity == 0) {
      checkUsable();
      return 0;
    }
    byte[] storage = destination.getStorage();
    long offset = destination.getOffset(index);
    int number = beginOperation();
    int count =
        advance(destination, position == CURRENT_POSITION
                                 ? Posix.read(number, storage, offset, capacity)
                                 : Posix.pread(number, storage, offset, capacity, position));
    return count == 0 ? -1 : count;
  }

  private int writeAt(ByteBuffer source, long position) throws IOException {
    checkWritable();
    int index = source.position(), count = source.getCountFrom(index);
    byte[] storage = source.getStorage();
    long offset = source.getOffset(index);
    int number = beginOperation();
    return advance(source, position == CURRENT_POSITION
                               ? Posix.write(number, storage, offset, count)
                               : Posix.pwrite(number, storage, offset, count, position));
  }

  /** Implements OutputStream.$deferWrite for the stream of this channel. */
  public boolean deferWrite(byte[] bytes, int count) throws IOException {
    checkWritable();
    checkUsable();
    return descriptor.deferWrite(bytes, count);
  }

  /** Advances {@code buffer} by the {@code result} of a read or a write, and returns that. */
  private int advance(ByteBuffer buffer, int result) throws IOException {
    buffer.position(buffer.position() + (int)endOperation(result));
    return result;
  }

  private long seek(long offset, int whence) throws IOException {
    return endOperation(Posix.lseek(beginOperation(), offset, whence));
  }

  private FileLock acquireLock(long position, long size, boolean isShared, boolean waits)
      throws IOException {
    if (isShared)
      checkReadable();
    else
      checkWritable();
    if (waits)
      checkUsable();
    long lockedSize = size == 0 ? Long.MAX_VALUE - Math.max(0, position) : size;
    RegionLock lock =
        asynchronousWrapper == null
            ? new RegionLock(this, position, lockedSize, isShared)
            : new RegionLock(asynchronousWrapper, this, position, lockedSize, isShared);
    return lock.acquire(waits) ? lock : null;
  }

  private void checkReadable() throws IOException {
    checkOpen(this);
    if (!isReadable)
      throw new NonReadableChannelException();
  }

  private void checkWritable() throws IOException {
    checkOpen(this);
    if (!isWritable)
      throw new NonWritableChannelException();
  }

  private static void checkTransfer(Channel source, Channel target, long position, long count)
      throws IOException {
    checkOpen(source);
    checkOpen(target);
    if (source instanceof DescriptorChannel file)
      file.checkReadable();
    if (target instanceof DescriptorChannel file)
      file.checkWritable();
    if (position < 0 || count < 0)
      throw new IllegalArgumentException();
  }

  static void checkOpen(Channel channel) throws IOException {
    if (!channel.isOpen())
      throw new ClosedChannelException();
  }

  static void checkDestination(ByteBuffer destination) {
    if (destination.isReadOnly())
      throw new IllegalArgumentException("Read-only buffer");
  }

  static long checkPosition(long position) {
    if (position < 0)
      throw new IllegalArgumentException("Negative position");
    return position;
  }

  private static long checkSize(long size) {
    if (size < 0)
      throw new IllegalArgumentException("Negative size");
    return size;
  }

  private static ByteBuffer allocateBlock(long count) {
    return ByteBuffer.allocate((int)Math.min(count, MAX_TRANSFER_SIZE));
  }

  private static ByteBuffer limitBlock(ByteBuffer block, long count) {
    return block.clear().limit((int)Math.min(count, block.capacity()));
  }
}
