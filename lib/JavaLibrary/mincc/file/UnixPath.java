package mincc.file;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.util.ArrayList;
import java.util.List;
import mincc.Checks;
import mincc.Posix;
import mincc.ShownAs;

/** A path of the default file system. It consists of bytes, which need not be valid UTF-8. */
@ShownAs("sun.nio.fs.UnixPath")
public final class UnixPath implements Path {
  /** One character for each byte. Only a path that a symbolic link holds has redundant slashes. */
  private final String bytes;

  UnixPath(String bytes) { this.bytes = bytes; }

  public static UnixPath parse(String first, String... more) {
    String text = Checks.requireNonNull(first);
    if (more.length > 0) {
      StringBuilder joined = new StringBuilder(first);
      for (String segment : more)
        if (!segment.isEmpty())
          joined.append(joined.isEmpty() ? "" : "/").append(segment);
      text = joined.toString();
    }
    if (text.indexOf(0) >= 0)
      throw new InvalidPathException(text, "Nul character not allowed");
    text = removeRedundantSlashes(text);
    if (isAscii(text))
      return new UnixPath(text);
    byte[] encoded = text.getBytes();
    if (!new String(encoded).equals(text))
      throw new InvalidPathException(text,
                                     "Malformed input or input contains unmappable characters");
    return decode(encoded, encoded.length);
  }

  /** Checks that {@code path} belongs to the default file system. */
  public static UnixPath from(Path path) {
    if (Checks.requireNonNull(path) instanceof UnixPath unixPath)
      return unixPath;
    throw new ProviderMismatchException();
  }

  /** Converts the result of a system call. */
  static UnixPath decode(byte[] encoded, int length) {
    char[] chars = new char[length];
    for (int i = 0; i < length; i++)
      chars[i] = (char)(encoded[i] & 0xFF);
    return new UnixPath(new String(chars));
  }

  /** Returns the argument for a system call, for which the empty path is the working directory. */
  public byte[] encode() { return bytes.isEmpty() ? new byte[] {'.', 0} : encodeExactly(); }

  /** Returns the bytes, followed by a NUL. */
  byte[] encodeExactly() {
    byte[] encoded = new byte[bytes.length() + 1];
    for (int i = 0; i < bytes.length(); i++)
      encoded[i] = (byte)bytes.charAt(i);
    return encoded;
  }

  public FileSystem getFileSystem() { return UnixFileSystem.INSTANCE; }

  public boolean isAbsolute() { return bytes.startsWith("/"); }

  public UnixPath getRoot() { return isAbsolute() ? new UnixPath("/") : null; }

  public UnixPath getFileName() {
    return isRoot() ? null : new UnixPath(bytes.substring(findLastSeparator() + 1));
  }

  public UnixPath getParent() {
    int separator = findLastSeparator();
    return separator < 0 || isRoot() ? null
                                     : new UnixPath(bytes.substring(0, Math.max(separator, 1)));
  }

  public int getNameCount() { return bytes.isEmpty() ? 1 : splitNames().size(); }

  public UnixPath getName(int index) { return subpath(index, index + 1); }

  public UnixPath subpath(int beginIndex, int endIndex) {
    if (beginIndex < 0 || endIndex <= beginIndex || endIndex > getNameCount())
      throw new IllegalArgumentException();
    return bytes.isEmpty() ? this : joinNames("", splitNames().subList(beginIndex, endIndex));
  }

  public boolean startsWith(Path other) {
    if (!(Checks.requireNonNull(other) instanceof UnixPath prefix) ||
        !bytes.startsWith(prefix.bytes))
      return false;
    int length = prefix.bytes.length();
    return length == bytes.length() || prefix.isRoot() ||
        (length > 0 && bytes.charAt(length) == '/');
  }

  public boolean endsWith(Path other) {
    if (!(Checks.requireNonNull(other) instanceof UnixPath suffix) || !bytes.endsWith(suffix.bytes))
      return false;
    int index = bytes.length() - suffix.bytes.length();
    return index == 0 ||
        (!suffix.bytes.isEmpty() && !suffix.isAbsolute() && bytes.charAt(index - 1) == '/');
  }

  public UnixPath normalize() {
    ArrayList<String> names = new ArrayList<>();
    for (String name : splitNames()) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().equals(".."))
        names.removeLast();
      else if (!name.equals(".") && !(name.equals("..") && isAbsolute()))
        names.add(name);
    }
    return joinNames(isAbsolute() ? "/" : "", names);
  }

  public UnixPath resolve(Path other) {
    UnixPath child = from(other);
    if (child.isAbsolute() || bytes.isEmpty())
      return child;
    return child.bytes.isEmpty() ? this : new UnixPath((isRoot() ? "" : bytes) + "/" + child.bytes);
  }

  public UnixPath relativize(Path other) {
    UnixPath target = from(other);
    if (isAbsolute() != target.isAbsolute())
      throw new IllegalArgumentException("'other' is different type of Path");
    if (bytes.isEmpty())
      return target;
    ArrayList<String> baseNames = normalize().splitNames(), targetNames =
                                                                target.normalize().splitNames();
    int commonCount = 0;
    while (commonCount < Math.min(baseNames.size(), targetNames.size()) &&
           baseNames.get(commonCount).equals(targetNames.get(commonCount)))
      commonCount++;
    ArrayList<String> names = new ArrayList<>();
    for (String name : baseNames.subList(commonCount, baseNames.size())) {
      if (name.equals(".."))
        throw new IllegalArgumentException("Unable to compute relative  path from " + this +
                                           " to " + other);
      names.add("..");
    }
    names.addAll(targetNames.subList(commonCount, targetNames.size()));
    return joinNames("", names);
  }

  public URI toUri() { return FileUris.toUri(this); }

  public UnixPath toAbsolutePath() {
    return isAbsolute() ? this : parse(Posix.getWorkingDirectory()).resolve(this);
  }

  public UnixPath toRealPath(LinkOption... options) throws IOException {
    for (LinkOption option : options)
      Checks.requireNonNull(option);
    if (options.length > 0)
      return removeDotNames();
    byte[] resolved = new byte[Posix.PATH_MAX];
    return decode(resolved, FileErrors.check(Posix.realpath(encode(), resolved), this));
  }

  public int compareTo(Path other) { return bytes.compareTo(((UnixPath)other).bytes); }

  public boolean equals(Object other) {
    return other instanceof UnixPath that && bytes.equals(that.bytes);
  }

  public int hashCode() { return bytes.hashCode(); }

  public String toString() {
    return isAscii(bytes) ? bytes : Posix.decodePath(encodeExactly(), bytes.length());
  }

  /** Returns the absolute path without ".", and without each ".." that follows no symbolic link. */
  private UnixPath removeDotNames() throws IOException {
    UnixPath result = new UnixPath("/");
    for (String name : toAbsolutePath().splitNames()) {
      if (name.equals("..") && !FileStatus.read(result, false).isSymbolicLink() &&
          !result.bytes.endsWith("/.."))
        result = result.isRoot() ? result : result.getParent();
      else if (!name.equals("."))
        result = result.resolve(new UnixPath(name));
    }
    FileStatus.read(result, false);
    return result;
  }

  private boolean isRoot() { return bytes.equals("/"); }

  /** Returns the index of the slash before the last name, or -1. */
  private int findLastSeparator() { return bytes.lastIndexOf('/', bytes.length() - 2); }

  /** The result is empty for the root and for the empty path. */
  private ArrayList<String> splitNames() {
    ArrayList<String> names = new ArrayList<>();
    for (int begin = 0, end; begin < bytes.length(); begin = end + 1) {
      end = bytes.indexOf('/', begin);
      if (end < 0)
        end = bytes.length();
      if (end > begin)
        names.add(bytes.substring(begin, end));
    }
    return names;
  }

  private static UnixPath joinNames(String root, List<String> names) {
    return new UnixPath(root + String.join("/", names));
  }

  static String removeRedundantSlashes(String text) {
    while (text.contains("//"))
      text = text.replace("//", "/");
    return text.length() > 1 && text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++)
      if (text.charAt(i) > 0x7F)
        return false;
    return true;
  }
}
