package java.nio.file.attribute;

import java.util.Set;

/** The attributes of a file that POSIX specifies. */
public interface PosixFileAttributes extends BasicFileAttributes {
  UserPrincipal owner();

  GroupPrincipal group();

  Set<PosixFilePermission> permissions();
}
