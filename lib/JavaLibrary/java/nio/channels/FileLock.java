package java.nio.channels;

import java.io.IOException;
import java.util.Objects;

/** An advisory lock on a region of a file, which the whole process holds. */
public abstract class FileLock implements AutoCloseable {
  private final Channel channel;
  private final long position;
  private final long size;
  private final boolean isShared;

  protected FileLock(FileChannel channel, long position, long size, boolean isShared) {
    this((Channel)channel, position, size, isShared);
  }

  protected FileLock(AsynchronousFileChannel channel, long position, long size, boolean isShared) {
    this((Channel)channel, position, size, isShared);
  }

  private FileLock(Channel channel, long position, long size, boolean isShared) {
    this.channel = Objects.requireNonNull(channel, "Null channel");
    if (position < 0)
      throw new IllegalArgumentException("Negative position");
    if (size < 0)
      throw new IllegalArgumentException("Negative size");
    if (position + size < 0)
      throw new IllegalArgumentException("Negative position + size");
    this.position = position;
    this.size = size;
    this.isShared = isShared;
  }

  public final FileChannel channel() { return channel instanceof FileChannel file ? file : null; }

  public Channel acquiredBy() { return channel; }

  public final long position() { return position; }

  public final long size() { return size; }

  public final boolean isShared() { return isShared; }

  /** An {@code otherSize} of 0 extends to the end of the file. */
  public final boolean overlaps(long otherPosition, long otherSize) {
    if (otherSize < 0 || position + size <= otherPosition)
      return false;
    return otherSize == 0 || otherPosition > position || position - otherPosition < otherSize;
  }

  public abstract boolean isValid();

  public abstract void release() throws IOException;

  public final void close() throws IOException { release(); }

  public final String toString() {
    return getClass().getName() + "[" + position + ":" + size +
        (isShared ? " shared" : " exclusive") + (isValid() ? " valid]" : " invalid]");
  }
}
