package mincc.file;

import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.Set;

/** Converts between sets of permissions and the bits of a file's mode. */
public final class Permissions {
  private Permissions() {}

  /**
   * Returns the mode that {@code attributes} specify for a new file, or else {@code defaultMode}.
   */
  public static int getInitialMode(FileAttribute<?>[] attributes, int defaultMode) {
    int mode = defaultMode;
    for (FileAttribute<?> attribute : attributes) {
      String name = attribute.name();
      if (!name.equals("posix:permissions") && !name.equals("unix:permissions"))
        throw new UnsupportedOperationException("'" + name +
                                                "' not supported as initial attribute");
      mode = toMode((Set<?>)attribute.value());
    }
    return mode;
  }

  static int toMode(Set<?> permissions) {
    int mode = 0;
    for (Object permission : permissions)
      mode |= getBit((PosixFilePermission)permission);
    return mode;
  }

  static Set<PosixFilePermission> fromMode(int mode) {
    Set<PosixFilePermission> permissions = new HashSet<>();
    for (PosixFilePermission permission : PosixFilePermission.values())
      if ((mode & getBit(permission)) != 0)
        permissions.add(permission);
    return permissions;
  }

  private static int getBit(PosixFilePermission permission) { return 0400 >> permission.ordinal(); }
}
