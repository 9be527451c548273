package java.nio.file;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Iterator;
import mincc.Checks;
import mincc.file.FileUris;
import mincc.file.UnixPath;

/** The location of a file, as an optional root and a sequence of names. */
public interface Path extends Comparable<Path>, Iterable<Path>, Watchable {
  static Path of(String first, String... more) { return UnixPath.parse(first, more); }

  static Path of(URI uri) { return FileUris.toPath(uri); }

  FileSystem getFileSystem();

  boolean isAbsolute();

  Path getRoot();

  Path getFileName();

  Path getParent();

  int getNameCount();

  Path getName(int index);

  Path subpath(int beginIndex, int endIndex);

  boolean startsWith(Path other);

  default boolean startsWith(String other) { return startsWith(getFileSystem().getPath(other)); }

  boolean endsWith(Path other);

  default boolean endsWith(String other) { return endsWith(getFileSystem().getPath(other)); }

  Path normalize();

  Path resolve(Path other);

  default Path resolve(String other) { return resolve(getFileSystem().getPath(other)); }

  default Path resolve(Path first, Path... more) {
    Path result = resolve(first);
    for (Path other : more)
      result = result.resolve(other);
    return result;
  }

  default Path resolve(String first, String... more) {
    Path result = resolve(first);
    for (String other : more)
      result = result.resolve(other);
    return result;
  }

  default Path resolveSibling(Path other) {
    Path parent = getParent();
    return parent == null ? Checks.requireNonNull(other) : parent.resolve(other);
  }

  default Path resolveSibling(String other) {
    return resolveSibling(getFileSystem().getPath(other));
  }

  Path relativize(Path other);

  URI toUri();

  Path toAbsolutePath();

  Path toRealPath(LinkOption... options) throws IOException;

  default File toFile() {
    if (getFileSystem() != FileSystems.getDefault())
      throw new UnsupportedOperationException("Path not associated with default file system.");
    return new File(toString());
  }

  default Iterator<Path> iterator() {
    Path[] names = new Path[getNameCount()];
    for (int i = 0; i < names.length; i++)
      names[i] = getName(i);
    return Arrays.asList(names).iterator();
  }

  int compareTo(Path other);

  boolean equals(Object other);

  int hashCode();

  String toString();
}
