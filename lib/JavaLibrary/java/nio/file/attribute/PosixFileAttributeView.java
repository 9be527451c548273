package java.nio.file.attribute;

import java.io.IOException;
import java.util.Set;

/** Reads and sets a file's POSIX attributes. */
public interface PosixFileAttributeView extends BasicFileAttributeView, FileOwnerAttributeView {
  String name();

  PosixFileAttributes readAttributes() throws IOException;

  void setPermissions(Set<PosixFilePermission> permissions) throws IOException;

  void setGroup(GroupPrincipal group) throws IOException;
}
