package mincc.file;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.Set;
import mincc.Posix;

/** The attributes of a file, as one call of stat returned them. */
public class FileStatus implements BasicFileAttributes {
  private static final class PosixStatus extends FileStatus implements PosixFileAttributes {
    PosixStatus(long[] fields) { super(fields); }
  }

  private record FileKey(long device, long inode) {
    public int hashCode() { return Long.hashCode(device) + Long.hashCode(inode); }

    public String toString() { return "(dev=" + Long.toHexString(device) + ",ino=" + inode + ")"; }
  }

  private final long[] fields;

  private FileStatus(long[] fields) { this.fields = fields; }

  private FileStatus() { this(new long[Posix.STAT_LENGTH]); }

  public static FileStatus read(UnixPath path, boolean followsLinks) throws IOException {
    FileStatus status = new FileStatus();
    int result = Posix.stat(path.encode(), followsLinks, status.fields);
    FileErrors.check(result == -Posix.ENOTDIR ? -Posix.ENOENT : result, path);
    return status;
  }

  static FileStatus read(FileDescriptor descriptor) throws IOException {
    FileStatus status = new FileStatus();
    Posix.checkResult(descriptor.endCall(Posix.fstat(descriptor.beginCall(), status.fields)));
    return status;
  }

  /** Returns null if the attributes cannot be read. */
  public static FileStatus find(UnixPath path, boolean followsLinks) {
    FileStatus status = new FileStatus();
    return Posix.stat(path.encode(), followsLinks, status.fields) < 0 ? null : status;
  }

  public FileTime lastModifiedTime() { return getTime(Posix.STAT_MODIFICATION_TIME); }

  public FileTime lastAccessTime() { return getTime(Posix.STAT_ACCESS_TIME); }

  public FileTime creationTime() { return getTime(Posix.STAT_BIRTH_TIME); }

  public boolean isRegularFile() { return hasType(Posix.S_IFREG); }

  public boolean isDirectory() { return hasType(Posix.S_IFDIR); }

  public boolean isSymbolicLink() { return hasType(Posix.S_IFLNK); }

  public boolean isOther() { return !isRegularFile() && !isDirectory() && !isSymbolicLink(); }

  public long size() { return fields[Posix.STAT_SIZE]; }

  public Object fileKey() {
    return new FileKey(fields[Posix.STAT_DEVICE], fields[Posix.STAT_INODE]);
  }

  public UserPrincipal owner() { return new UnixUser((int)fields[Posix.STAT_UID]); }

  public GroupPrincipal group() { return new UnixUser.Group((int)fields[Posix.STAT_GID]); }

  public Set<PosixFilePermission> permissions() { return Permissions.fromMode(getMode()); }

  public PosixFileAttributes asPosixAttributes() { return new PosixStatus(fields); }

  public boolean isSameFile(FileStatus other) {
    return fields[Posix.STAT_DEVICE] == other.fields[Posix.STAT_DEVICE] &&
        fields[Posix.STAT_INODE] == other.fields[Posix.STAT_INODE];
  }

  int getMode() { return (int)fields[Posix.STAT_MODE]; }

  /** {@code index} is one of the STAT_ constants of Posix. */
  long getField(int index) { return fields[index]; }

  FileTime getTime(int index) {
    return FileTime.fromSeconds(fields[index], (int)fields[index + 1]);
  }

  private boolean hasType(int type) { return (getMode() & Posix.S_IFMT) == type; }
}
