package mincc;

import java.io.IOException;
import java.util.Arrays;

/**
 * The system calls on files. A negative result is a negated errno. A call restarts after EINTR, and
 * flushes standard output first. A path is a result of {@link #encodePath}. The callers check
 * array ranges; an index {@code from} may be any offset of mincc.Memory.
 */
public final class Posix {
  public static final int EPERM = 1, ENOENT = 2, EBADF = 9, EACCES = 13, EEXIST = 17, EXDEV = 18,
                          ENOTDIR = 20, EISDIR = 21, EINVAL = 22, ENFILE = 23, EMFILE = 24,
                          ESPIPE = 29, ENAMETOOLONG = 36, ENOTEMPTY = 39, ELOOP = 40;

  public static final int O_RDONLY = 0, O_WRONLY = 1, O_RDWR = 2, O_CREAT = 0100, O_EXCL = 0200,
                          O_TRUNC = 01000, O_APPEND = 02000, O_DSYNC = 010000, O_NOFOLLOW = 0400000,
                          O_SYNC = 04010000;

  public static final int SEEK_SET = 0, SEEK_CUR = 1, SEEK_END = 2;

  public static final int F_OK = 0, X_OK = 1, W_OK = 2, R_OK = 4;

  public static final int S_IFMT = 0170000, S_IFDIR = 0040000, S_IFREG = 0100000, S_IFLNK = 0120000;

  /** The indices of the result of stat. A time is two elements: seconds, then nanoseconds. */
  public static final int STAT_MODE = 0, STAT_SIZE = 1, STAT_DEVICE = 2, STAT_INODE = 3,
                          STAT_LINK_COUNT = 4, STAT_UID = 5, STAT_GID = 6, STAT_SPECIAL_DEVICE = 7,
                          STAT_ACCESS_TIME = 8, STAT_MODIFICATION_TIME = 10, STAT_CHANGE_TIME = 12,
                          STAT_BIRTH_TIME = 14, STAT_LENGTH = 16;

  /** The indices of the result of statvfs, all in bytes. */
  public static final int SPACE_TOTAL = 0, SPACE_FREE = 1, SPACE_USABLE = 2, SPACE_BLOCK_SIZE = 3,
                          SPACE_LENGTH = 4;

  /** The nanoseconds of a time that utimensat leaves unchanged. */
  public static final int UTIME_OMIT = (1 << 30) - 2;

  public static final int PATH_MAX = 4096;

  public static final String TEMPORARY_DIRECTORY = "/tmp";

  private Posix() {}

  /** Returns UTF-8 with a NUL at the end. The caller rejects a {@code path} that contains NUL. */
  public static byte[] encodePath(String path) {
    byte[] bytes = path.getBytes();
    return Arrays.copyOf(bytes, bytes.length + 1);
  }

  public static String decodePath(byte[] bytes, int length) { return new String(bytes, 0, length); }

  /** Returns the text of strerror for the negative {@code result} of a call. */
  @Cold
  public static String describeError(long result) {
    byte[] bytes = new byte[128];
    return new String(bytes, 0, strerror((int)-result, bytes, bytes.length));
  }

  /** Returns {@code result}, or throws an IOException with its description if it is negative. */
  public static long checkResult(long result) throws IOException {
    if (result < 0)
      throw new IOException(describeError(result));
    return result;
  }

  /** Returns the absolute path of the working directory. */
  public static String getWorkingDirectory() {
    byte[] bytes = new byte[PATH_MAX];
    int length = realpath(encodePath("."), bytes);
    if (length < 0)
      throw new Error("Could not determine current working directory.");
    return decodePath(bytes, length);
  }

  /** Returns a descriptor with O_CLOEXEC. Give it to a FileDescriptor, or close it. */
  public static int open(byte[] path, int flags, int mode) {
    int result = openOnce(path, flags, mode);
    return reclaimDescriptors(result) ? openOnce(path, flags, mode) : result;
  }

  /** Returns a handle for readdir, which the caller passes to closedir. */
  public static long opendir(byte[] path) {
    long result = opendirOnce(path);
    return reclaimDescriptors(result) ? opendirOnce(path) : result;
  }

  /** Stores the descriptors for reading and for writing in {@code ends}, with O_CLOEXEC. */
  public static int pipe(int[] ends) {
    int result = pipeOnce(ends);
    return reclaimDescriptors(result) ? pipeOnce(ends) : result;
  }

  /** Returns true if a call that failed with {@code result} should be retried. */
  private static boolean reclaimDescriptors(long result) {
    if (result != -EMFILE && result != -ENFILE)
      return false;
    raiseDescriptorLimit();
    NativeResource.releaseUnreachable();
    return true;
  }

  /** Redirects a standard descriptor to /dev/null instead of releasing its number. */
  @Symbol("mincc_java_close") public static native int close(int descriptor);

  /** Returns the number of bytes read, which is 0 at the end of the file. */
  @Symbol("mincc_java_read")
  public static native int read(int descriptor, byte[] destination, long from, int count);

  @Symbol("mincc_java_pread")
  public static native int pread(int descriptor, byte[] destination, long from, int count,
                                 long offset);

  /** Continues after a short write, so the result is {@code count} or an error. */
  @Symbol("mincc_java_write")
  public static native int write(int descriptor, byte[] bytes, long from, int count);

  /**
   * Implements OutputStream.$deferWrite. A later write, fsync or close reports any failure; see
   * DeferredWrite.h.
   */
  @Symbol("mincc_java_defer_write")
  public static native boolean deferWrite(int descriptor, byte[] bytes, int count);

  @Symbol("mincc_java_pwrite")
  public static native int pwrite(int descriptor, byte[] bytes, long from, int count, long offset);

  @Symbol("mincc_java_lseek")
  public static native long lseek(int descriptor, long offset, int whence);

  /** Returns the number of bytes that can be read without blocking. */
  @Symbol("mincc_java_get_available_size")
  public static native long getAvailableSize(int descriptor);

  @Symbol("mincc_java_ftruncate") public static native int ftruncate(int descriptor, long size);

  @Symbol("mincc_java_fsync")
  public static native int fsync(int descriptor, boolean includesMetadata);

  /** Fills {@code status}, which has STAT_LENGTH elements. */
  @Symbol("mincc_java_stat")
  public static native int stat(byte[] path, boolean followsLinks, long[] status);

  @Symbol("mincc_java_fstat") public static native int fstat(int descriptor, long[] status);

  /** Fills {@code space}, which has SPACE_LENGTH elements. */
  @Symbol("mincc_java_statvfs") public static native int statvfs(byte[] path, long[] space);

  @Symbol("mincc_java_mkdir") public static native int mkdir(byte[] path, int mode);

  @Symbol("mincc_java_unlink") public static native int unlink(byte[] path);

  @Symbol("mincc_java_rmdir") public static native int rmdir(byte[] path);

  @Symbol("mincc_java_rename") public static native int rename(byte[] source, byte[] target);

  @Symbol("mincc_java_access") public static native int access(byte[] path, int mode);

  @Symbol("mincc_java_chmod") public static native int chmod(byte[] path, int mode);

  @Symbol("mincc_java_utimensat")
  public static native int utimensat(byte[] path, boolean followsLinks, long accessSeconds,
                                     int accessNanoseconds, long modificationSeconds,
                                     int modificationNanoseconds);

  /** Returns the length of the path in {@code destination}, which has PATH_MAX elements. */
  @Symbol("mincc_java_realpath") public static native int realpath(byte[] path, byte[] destination);

  /** Returns the length of the next name other than "." and "..", or 0 after the last one. */
  @Symbol("mincc_java_readdir")
  public static native int readdir(long handle, byte[] destination, int capacity);

  @Symbol("mincc_java_closedir") public static native void closedir(long handle);

  @Symbol("mincc_java_open") private static native int openOnce(byte[] path, int flags, int mode);

  @Symbol("mincc_java_opendir") private static native long opendirOnce(byte[] path);

  @Symbol("mincc_java_pipe") private static native int pipeOnce(int[] ends);

  /** Raises the soft limit to the hard limit, as the JVM does. */
  @Symbol("mincc_java_raise_descriptor_limit") private static native void raiseDescriptorLimit();

  @Symbol("mincc_java_strerror")
  private static native int strerror(int error, byte[] destination, int capacity);
}
