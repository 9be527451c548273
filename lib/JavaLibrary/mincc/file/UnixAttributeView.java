package mincc.file;

import java.io.IOException;
import java.nio.file.ProviderMismatchException;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.Objects;
import java.util.Set;
import mincc.Checks;
import mincc.Posix;

/** Reads and sets the attributes of a file. The other views delegate to this one. */
public final class UnixAttributeView implements PosixFileAttributeView {
  private final class BasicView implements BasicFileAttributeView {
    public String name() { return "basic"; }

    public BasicFileAttributes readAttributes() throws IOException { return readStatus(); }

    public void setTimes(FileTime lastModifiedTime, FileTime lastAccessTime, FileTime creationTime)
        throws IOException {
      UnixAttributeView.this.setTimes(lastModifiedTime, lastAccessTime, creationTime);
    }
  }

  private final class OwnerView implements FileOwnerAttributeView {
    public String name() { return "owner"; }

    public UserPrincipal getOwner() throws IOException { return UnixAttributeView.this.getOwner(); }

    public void setOwner(UserPrincipal owner) throws IOException {
      UnixAttributeView.this.setOwner(owner);
    }
  }

  private final UnixPath path;
  private final boolean followsLinks;

  public UnixAttributeView(UnixPath path, boolean followsLinks) {
    this.path = path;
    this.followsLinks = followsLinks;
  }

  /** Returns the view of the same file with the interface {@code type}, or null. */
  public FileAttributeView narrowTo(Class<?> type) {
    if (Checks.requireNonNull(type) == BasicFileAttributeView.class)
      return new BasicView();
    if (type == FileOwnerAttributeView.class)
      return new OwnerView();
    return type == PosixFileAttributeView.class ? this : null;
  }

  public String name() { return "posix"; }

  public PosixFileAttributes readAttributes() throws IOException {
    return readStatus().asPosixAttributes();
  }

  /** Linux cannot set the creation time. */
  public void setTimes(FileTime lastModifiedTime, FileTime lastAccessTime, FileTime creationTime)
      throws IOException {
    if (lastModifiedTime == null && lastAccessTime == null)
      return;
    FileErrors.check(Posix.utimensat(path.encode(), followsLinks, getSeconds(lastAccessTime),
                                     getNanoseconds(lastAccessTime), getSeconds(lastModifiedTime),
                                     getNanoseconds(lastModifiedTime)),
                     path);
  }

  public void setPermissions(Set<PosixFilePermission> permissions) throws IOException {
    setMode(Permissions.toMode(permissions));
  }

  public UserPrincipal getOwner() throws IOException { return readStatus().owner(); }

  public void setOwner(UserPrincipal owner) throws IOException {
    if (!(Objects.requireNonNull(owner, "'owner' is null") instanceof UnixUser user))
      throw new ProviderMismatchException();
    if (user instanceof UnixUser.Group)
      throw new IOException("'owner' parameter can't be a group");
    setIds(user.id, SystemCalls.UNCHANGED_ID);
  }

  public void setGroup(GroupPrincipal group) throws IOException {
    if (!(Objects.requireNonNull(group, "'owner' is null") instanceof UnixUser.Group unixGroup))
      throw new ProviderMismatchException();
    setIds(SystemCalls.UNCHANGED_ID, unixGroup.id);
  }

  FileStatus readStatus() throws IOException { return FileStatus.read(path, followsLinks); }

  /** A symbolic link has no mode of its own. */
  void setMode(int mode) throws IOException {
    boolean isLink = !followsLinks && readStatus().isSymbolicLink();
    FileErrors.check(isLink ? -Posix.ELOOP : Posix.chmod(path.encode(), mode), path);
  }

  void setIds(int userId, int groupId) throws IOException {
    FileErrors.check(SystemCalls.chown(path.encode(), followsLinks, userId, groupId), path);
  }

  private static long getSeconds(FileTime time) {
    return time == null ? 0 : time.toInstant().getEpochSecond();
  }

  private static int getNanoseconds(FileTime time) {
    return time == null ? Posix.UTIME_OMIT : time.toInstant().getNano();
  }
}
