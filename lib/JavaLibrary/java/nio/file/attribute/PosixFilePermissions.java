package java.nio.file.attribute;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** Converts sets of permissions to and from the notation of {@code ls -l}. */
public final class PosixFilePermissions {
  private static final String LETTERS = "rwxrwxrwx";

  private record InitialPermissions(String name, Set<PosixFilePermission> value)
      implements FileAttribute<Set<PosixFilePermission>> {}

  private PosixFilePermissions() {}

  public static String toString(Set<PosixFilePermission> permissions) {
    StringBuilder text = new StringBuilder();
    for (PosixFilePermission permission : PosixFilePermission.values())
      text.append(permissions.contains(permission) ? LETTERS.charAt(permission.ordinal()) : '-');
    return text.toString();
  }

  public static Set<PosixFilePermission> fromString(String text) {
    if (text.length() != LETTERS.length())
      throw new IllegalArgumentException("Invalid mode");
    Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
    for (PosixFilePermission permission : PosixFilePermission.values()) {
      char letter = text.charAt(permission.ordinal());
      if (letter == LETTERS.charAt(permission.ordinal()))
        permissions.add(permission);
      else if (letter != '-')
        throw new IllegalArgumentException("Invalid mode");
    }
    return permissions;
  }

  public static FileAttribute<Set<PosixFilePermission>>
  asFileAttribute(Set<PosixFilePermission> permissions) {
    Set<PosixFilePermission> copy = new HashSet<>(permissions);
    if (copy.contains(null))
      throw new NullPointerException();
    return new InitialPermissions("posix:permissions", Collections.unmodifiableSet(copy));
  }
}
