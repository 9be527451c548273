package java.io;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import mincc.Checks;
import mincc.Posix;
import mincc.Support;
import mincc.Symbol;

/** The path of a file or directory. The empty path names the working directory. */
public class File implements Serializable, Comparable<File> {
  // These are not constant expressions in the JDK either.
  public static final char separatorChar = "/".charAt(0);
  public static final String separator = String.valueOf(separatorChar);
  public static final char pathSeparatorChar = ":".charAt(0);
  public static final String pathSeparator = String.valueOf(pathSeparatorChar);

  private static final long serialVersionUID = 301077366599181567L;
  private static final int NAME_MAX = 255;
  /** The permission bits of the owner. Shifted right by 3 and 6, they are those of the others. */
  private static final int READ = 0400, WRITE = 0200, EXECUTE = 0100;

  private static Set<String> pathsDeletedOnExit;

  private final String path;

  public File(String path) { this.path = PathNames.normalize(Checks.requireNonNull(path)); }

  public File(String parent, String child) {
    Checks.requireNonNull(child);
    path = parent == null ? PathNames.normalize(child) : PathNames.resolve(parent, child);
  }

  public File(File parent, String child) { this(parent == null ? null : parent.path, child); }

  // The path.

  public File(URI uri) { this(uri.toFilePath()); }

  public String getPath() { return path; }

  public String getName() { return path.substring(path.lastIndexOf('/') + 1); }

  public String getParent() {
    int index = path.lastIndexOf('/');
    return index < 0 || path.length() == 1 ? null : path.substring(0, Math.max(index, 1));
  }

  public File getParentFile() {
    String parent = getParent();
    return parent == null ? null : new File(parent);
  }

  public boolean isAbsolute() { return path.startsWith("/"); }

  public String getAbsolutePath() { return resolveInWorkingDirectory(); }

  public File getAbsoluteFile() { return new File(getAbsolutePath()); }

  public URI toURI() {
    String absolute = getPathForUri();
    try {
      return new URI("file", null, absolute, null);
    } catch (URISyntaxException failure) {
      throw new Error(failure);
    }
  }

  @Deprecated
  public URL toURL() throws MalformedURLException {
    if (!isValid())
      throw new MalformedURLException("Invalid file path");
    return new URL("file", "", getPathForUri());
  }

  private String getPathForUri() {
    String absolute = getAbsolutePath();
    return isDirectory() && !absolute.endsWith("/") ? absolute + "/" : absolute;
  }

  public Path toPath() { return Path.of(path); }

  public String getCanonicalPath() throws IOException {
    checkValid();
    return PathNames.canonicalize(resolveInWorkingDirectory());
  }

  public File getCanonicalFile() throws IOException { return new File(getCanonicalPath()); }

  @Override
  public int compareTo(File other) {
    return getPath().compareTo(other.getPath());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof File file && compareTo(file) == 0;
  }

  @Override
  public int hashCode() {
    return getPath().hashCode() ^ 1234321;
  }

  @Override
  public String toString() {
    return getPath();
  }

  // Attributes.

  public boolean exists() { return getStatus()[Posix.STAT_MODE] != 0; }

  public boolean isDirectory() { return hasType(Posix.S_IFDIR); }

  public boolean isFile() { return hasType(Posix.S_IFREG); }

  public boolean isHidden() { return isValid() && getName().startsWith("."); }

  public boolean canRead() { return Posix.access(encodePath(), Posix.R_OK) == 0; }

  public boolean canWrite() { return Posix.access(encodePath(), Posix.W_OK) == 0; }

  public boolean canExecute() { return Posix.access(encodePath(), Posix.X_OK) == 0; }

  public long length() { return getStatus()[Posix.STAT_SIZE]; }

  public long lastModified() {
    long[] status = getStatus();
    return status[Posix.STAT_MODIFICATION_TIME] * 1000 +
        status[Posix.STAT_MODIFICATION_TIME + 1] / 1_000_000;
  }

  public boolean setLastModified(long milliseconds) {
    if (milliseconds < 0)
      throw new IllegalArgumentException("Negative time");
    return Posix.utimensat(encodePath(), true, 0, Posix.UTIME_OMIT, milliseconds / 1000,
                           (int)(milliseconds % 1000) * 1_000_000) == 0;
  }

  public boolean setReadOnly() { return setPermission(WRITE, false, false); }

  public boolean setReadable(boolean readable) { return setReadable(readable, true); }

  public boolean setReadable(boolean readable, boolean ownerOnly) {
    return setPermission(READ, readable, ownerOnly);
  }

  public boolean setWritable(boolean writable) { return setWritable(writable, true); }

  public boolean setWritable(boolean writable, boolean ownerOnly) {
    return setPermission(WRITE, writable, ownerOnly);
  }

  public boolean setExecutable(boolean executable) { return setExecutable(executable, true); }

  public boolean setExecutable(boolean executable, boolean ownerOnly) {
    return setPermission(EXECUTE, executable, ownerOnly);
  }

  public long getTotalSpace() { return getSpace(Posix.SPACE_TOTAL); }

  public long getFreeSpace() { return getSpace(Posix.SPACE_FREE); }

  public long getUsableSpace() { return getSpace(Posix.SPACE_USABLE); }

  // Creation and deletion.

  public boolean createNewFile() throws IOException {
    checkValid();
    return createExclusively();
  }

  public static File createTempFile(String prefix, String suffix) throws IOException {
    return createTempFile(prefix, suffix, null);
  }

  public static File createTempFile(String prefix, String suffix, File directory)
      throws IOException {
    if (prefix.length() < 3)
      throw new IllegalArgumentException("Prefix string \"" + prefix +
                                         "\" too short: length must be at least 3");
    File parent = directory != null ? directory : new File(Posix.TEMPORARY_DIRECTORY);
    while (true) {
      String name = generateName(new File(prefix).getName(), suffix == null ? ".tmp" : suffix);
      File file = new File(parent, name);
      if (!name.equals(file.getName()) || !file.isValid())
        throw new IOException("Unable to create temporary file, " + name);
      if (file.createExclusively())
        return file;
    }
  }

  public boolean mkdir() { return Posix.mkdir(encodePath(), 0777) == 0; }

  public boolean mkdirs() {
    if (exists())
      return false;
    if (mkdir())
      return true;
    try {
      File canonical = getCanonicalFile();
      File parent = canonical.getParentFile();
      return parent != null && (parent.mkdirs() || parent.exists()) && canonical.mkdir();
    } catch (IOException failure) {
      return false;
    }
  }

  public boolean renameTo(File target) {
    return Posix.rename(encodePath(), target.encodePath()) == 0;
  }

  public boolean delete() {
    byte[] encoded = encodePath();
    return Posix.unlink(encoded) == 0 || Posix.rmdir(encoded) == 0;
  }

  public void deleteOnExit() { scheduleDeletionOnce(this); }

  private static synchronized void scheduleDeletionOnce(File file) {
    if (pathsDeletedOnExit == null)
      pathsDeletedOnExit = new HashSet<>();
    if (pathsDeletedOnExit.add(file.path) && !scheduleDeletion(file.encodePath()))
      Support.throwOutOfMemory();
  }

  // Directories.

  public static File[] listRoots() { return new File[] {new File("/")}; }

  public String[] list() { return readNames(); }

  public String[] list(FilenameFilter filter) {
    String[] names = readNames();
    if (names == null || filter == null)
      return names;
    int count = 0;
    for (String name : names)
      if (filter.accept(this, name))
        names[count++] = name;
    return Arrays.copyOf(names, count);
  }

  public File[] listFiles() { return createChildren(readNames(), null); }

  public File[] listFiles(FileFilter filter) { return createChildren(readNames(), filter); }

  public File[] listFiles(FilenameFilter filter) {
    return createChildren(readNames(),
                          filter == null ? null : file -> filter.accept(this, file.getName()));
  }

  private File[] createChildren(String[] names, FileFilter filter) {
    if (names == null)
      return null;
    File[] children = new File[names.length];
    int count = 0;
    for (String name : names) {
      File child = new File(path.isEmpty() ? null : path, name);
      if (filter == null || filter.accept(child))
        children[count++] = child;
    }
    return Arrays.copyOf(children, count);
  }

  /** Returns null if this is not a directory that can be read. */
  private String[] readNames() {
    long handle = Posix.opendir(encodePath());
    if (handle < 0)
      return null;
    try {
      String[] names = new String[16];
      int count = 0;
      byte[] name = new byte[Posix.PATH_MAX];
      int length;
      while ((length = Posix.readdir(handle, name, name.length)) > 0) {
        if (count == names.length)
          names = Arrays.copyOf(names, 2 * count);
        names[count++] = Posix.decodePath(name, length);
      }
      return length < 0 ? null : Arrays.copyOf(names, count);
    } finally {
      Posix.closedir(handle);
    }
  }

  private String resolveInWorkingDirectory() {
    return isAbsolute() ? getPath() : PathNames.resolve(Posix.getWorkingDirectory(), getPath());
  }

  private boolean isValid() { return path.indexOf(0) < 0; }

  private void checkValid() throws IOException {
    if (!isValid())
      throw new IOException("Invalid file path");
  }

  /** An invalid path is encoded as the empty one, for which every system call fails. */
  private byte[] encodePath() {
    return Posix.encodePath(!isValid() ? "" : path.isEmpty() ? "." : path);
  }

  /** Every element is 0 after an error. */
  private long[] getStatus() {
    long[] status = new long[Posix.STAT_LENGTH];
    Posix.stat(encodePath(), true, status);
    return status;
  }

  private boolean hasType(int type) {
    return (getStatus()[Posix.STAT_MODE] & Posix.S_IFMT) == type;
  }

  private long getSpace(int index) {
    long[] space = new long[Posix.SPACE_LENGTH];
    return Posix.statvfs(encodePath(), space) == 0 ? space[index] : 0;
  }

  private boolean setPermission(int ownerBit, boolean granted, boolean ownerOnly) {
    int mode = (int)getStatus()[Posix.STAT_MODE];
    int bits = ownerOnly ? ownerBit : ownerBit | ownerBit >> 3 | ownerBit >> 6;
    return mode != 0 && Posix.chmod(encodePath(), granted ? mode | bits : mode & ~bits) == 0;
  }

  private boolean createExclusively() throws IOException {
    int result =
        Posix.open(Posix.encodePath(path), Posix.O_RDWR | Posix.O_CREAT | Posix.O_EXCL, 0666);
    if (result == -Posix.EEXIST || path.equals("/"))
      return false;
    Posix.checkResult(Posix.close((int)Posix.checkResult(result)));
    return true;
  }

  /** Puts random digits between {@code prefix} and {@code suffix}, which it may have to shorten. */
  private static String generateName(String prefix, String suffix) {
    String digits = Long.toUnsignedString((long)getRandomBits() << 32 ^ getRandomBits());
    int excess = prefix.length() + digits.length() + suffix.length() - NAME_MAX;
    String[] parts = {prefix, suffix, digits};
    int[] minLengths = {3, suffix.startsWith(".") ? 4 : 0, 5};
    for (int i = 0; i < parts.length && excess > 0; i++) {
      int removedCount = Math.min(excess, Math.max(parts[i].length() - minLengths[i], 0));
      parts[i] = parts[i].substring(0, parts[i].length() - removedCount);
      excess -= removedCount;
    }
    return PathNames.normalize(parts[0] + parts[2] + parts[1]);
  }

  @Symbol("arc4random") private static native int getRandomBits();

  @Symbol("mincc_java_delete_on_exit") private static native boolean scheduleDeletion(byte[] path);
}
