package java.nio;

import java.io.IOException;
import java.io.UncheckedIOException;
import mincc.Checks;
import mincc.Internal;
import mincc.NativeResource;
import mincc.Posix;
import mincc.ShownAs;
import mincc.file.FileMappings;

/** A direct buffer, which may be a mapping of a file. */
public abstract class MappedByteBuffer extends ByteBuffer {
  @ShownAs("java.nio.DirectByteBuffer")
  private static final class DirectBuffer extends MappedByteBuffer {
    DirectBuffer(Object storage, long start, int capacity, int flags) {
      super(storage, start, capacity, flags);
    }
  }

  private MappedByteBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags | DIRECT);
  }

  @Internal
  public static MappedByteBuffer wrapStorage(Object storage, long start, int capacity,
                                             boolean isWritable) {
    return create(storage, start, capacity, isWritable ? 0 : READ_ONLY);
  }

  public final boolean isLoaded() {
    return !isMapping() || FileMappings.isLoaded(bytes, start, capacity());
  }

  public final MappedByteBuffer load() {
    if (isMapping())
      FileMappings.load(bytes, start, capacity());
    return this;
  }

  public final MappedByteBuffer force() { return force(0, capacity()); }

  public final MappedByteBuffer force(int index, int length) {
    if (!isMapping())
      return this;
    Checks.checkSlice(index, length, capacity());
    int result = FileMappings.force(bytes, getOffset(index), length);
    if (result < 0)
      throw new UncheckedIOException(new IOException(Posix.describeError(result)));
    return this;
  }

  public final MappedByteBuffer position(int newPosition) {
    return (MappedByteBuffer)super.position(newPosition);
  }

  public final MappedByteBuffer limit(int newLimit) {
    return (MappedByteBuffer)super.limit(newLimit);
  }

  public final MappedByteBuffer mark() { return (MappedByteBuffer)super.mark(); }

  public final MappedByteBuffer reset() { return (MappedByteBuffer)super.reset(); }

  public final MappedByteBuffer clear() { return (MappedByteBuffer)super.clear(); }

  public final MappedByteBuffer flip() { return (MappedByteBuffer)super.flip(); }

  public final MappedByteBuffer rewind() { return (MappedByteBuffer)super.rewind(); }

  public MappedByteBuffer compact() { return (MappedByteBuffer)super.compact(); }

  public MappedByteBuffer slice() { return (MappedByteBuffer)super.slice(); }

  public MappedByteBuffer slice(int index, int length) {
    return (MappedByteBuffer)super.slice(index, length);
  }

  public MappedByteBuffer duplicate() { return (MappedByteBuffer)super.duplicate(); }

  private boolean isMapping() { return storage instanceof NativeResource && capacity() > 0; }

  static MappedByteBuffer create(Object storage, long start, int capacity, int flags) {
    return new DirectBuffer(storage, start, capacity, flags);
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }
}
