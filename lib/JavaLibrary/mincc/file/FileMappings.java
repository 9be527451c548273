package mincc.file;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import mincc.Memory;
import mincc.NativeResource;
import mincc.Posix;
import mincc.Symbol;

/**
 * Maps files into memory. A NativeResource owns each mapping, and is the storage of its buffers, so
 * the mapping is released once they are all unreachable. A range is given as in mincc.Memory.
 */
public final class FileMappings {
  /** The size of a page on both targets. */
  private static final int PAGE_SIZE = 4096;

  private FileMappings() {}

  static MappedByteBuffer map(FileDescriptor descriptor, FileChannel.MapMode mode, long position,
                              int size) throws IOException {
    boolean isWritable = mode != FileChannel.MapMode.READ_ONLY,
            isShared = mode != FileChannel.MapMode.PRIVATE;
    if (size == 0)
      return MappedByteBuffer.wrapStorage(new byte[0], 0, 0, isWritable);
    long padding = position % PAGE_SIZE, mappedSize = padding + size;
    long address = descriptor.endCall(
        mmap(descriptor.beginCall(), position - padding, mappedSize, isWritable, isShared));
    if (address == -SystemCalls.ENOMEM) {
      NativeResource.releaseUnreachable();
      address = descriptor.endCall(
          mmap(descriptor.beginCall(), position - padding, mappedSize, isWritable, isShared));
    }
    if (address == -SystemCalls.ENOMEM)
      throw new IOException("Map failed");
    NativeResource mapping = NativeResource.ofMapping(Posix.checkResult(address), mappedSize);
    long start = address + padding - Memory.getAddress(Memory.asBytes(mapping), 0);
    return MappedByteBuffer.wrapStorage(mapping, start, size, isWritable);
  }

  /** Writes the modified pages of a range to the file. Returns 0 or a negated errno. */
  @Symbol("mincc_java_msync") public static native int force(byte[] bytes, long offset, int size);

  @Symbol("mincc_java_load_pages")
  public static native void load(byte[] bytes, long offset, int size);

  @Symbol("mincc_java_are_pages_loaded")
  public static native boolean isLoaded(byte[] bytes, long offset, int size);

  /** Returns the address, or a negated errno. */
  @Symbol("mincc_java_mmap")
  private static native long mmap(int descriptor, long position, long size, boolean isWritable,
                                  boolean isShared);
}
