package mincc.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NotLinkException;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import mincc.Posix;

/** Creates and deletes files, directories and links. */
public final class DirectoryEntries {
  public interface Creator {
    void create(UnixPath path, int mode) throws IOException;
  }

  private DirectoryEntries() {}

  public static void createFile(UnixPath path, int mode) throws IOException {
    createAndOpenFile(path, mode).close();
  }

  static FileChannel createAndOpenFile(UnixPath path, int mode) throws IOException {
    OpenOption[] options = {StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE};
    return FileOpener.openChannel(path, options, mode).ignoreInterrupts();
  }

  public static void createDirectory(UnixPath path, int mode) throws IOException {
    FileErrors.check(Posix.mkdir(path.encode(), mode), path);
  }

  public static void createDirectories(UnixPath path, int mode) throws IOException {
    int result = Posix.mkdir(path.encode(), mode);
    if (result < 0 && result != -Posix.EEXIST) {
      path = path.toAbsolutePath();
      UnixPath parent = path.getParent();
      if (parent != null && !checkExistence(parent))
        createDirectories(parent, mode);
      result = Posix.mkdir(path.encode(), mode);
    }
    if (result < 0 && !Files.isDirectory(path))
      throw FileErrors.createException(result, path, null);
  }

  /** Calls {@code creator} with random names until one is unused. {@code prefix} may be null. */
  public static UnixPath createTemporary(UnixPath parent, String prefix, String suffix, int mode,
                                         Creator creator) throws IOException {
    for (SecureRandom random = new SecureRandom();;) {
      UnixPath name = parseTemporaryName((prefix == null ? "" : prefix) +
                                         Long.toUnsignedString(random.nextLong()) + suffix);
      try {
        UnixPath path = parent.resolve(name);
        creator.create(path, mode);
        return path;
      } catch (FileAlreadyExistsException _) {
        // The next iteration tries another name.
      }
    }
  }

  public static void createLink(UnixPath link, UnixPath existing) throws IOException {
    FileErrors.check(SystemCalls.link(existing.encode(), link.encode()), link, existing);
  }

  public static void createSymbolicLink(UnixPath link, UnixPath target) throws IOException {
    FileErrors.check(SystemCalls.symlink(target.encodeExactly(), link.encode()), link);
  }

  public static UnixPath readSymbolicLink(UnixPath link) throws IOException {
    byte[] target = new byte[Posix.PATH_MAX];
    int result = SystemCalls.readlink(link.encode(), target, target.length);
    if (result == -Posix.EINVAL)
      throw new NotLinkException(link.toString());
    return UnixPath.decode(target, FileErrors.check(result, link));
  }

  public static boolean deleteIfExists(UnixPath path) throws IOException {
    boolean isDirectory =
        FileStatus.find(path, false) instanceof FileStatus status && status.isDirectory();
    int result = isDirectory ? Posix.rmdir(path.encode()) : Posix.unlink(path.encode());
    if (result == -Posix.ENOTEMPTY || result == -Posix.EEXIST)
      throw new DirectoryNotEmptyException(path.toString());
    return result != -Posix.ENOENT && FileErrors.check(result, path) == 0;
  }

  /** Throws if it cannot be determined whether {@code path} exists. */
  private static boolean checkExistence(UnixPath path) throws IOException {
    int result = Posix.access(path.encode(), Posix.F_OK);
    return result != -Posix.ENOENT && FileErrors.check(result, path) == 0;
  }

  private static UnixPath parseTemporaryName(String text) {
    UnixPath name = UnixPath.parse(text);
    if (name.getParent() != null)
      throw new IllegalArgumentException("Invalid prefix or suffix");
    return name;
  }
}
