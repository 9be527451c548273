package mincc.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import mincc.Cold;
import mincc.Posix;

/** Translates the results of system calls on paths to the exceptions of java.nio.file. */
final class FileErrors {
  private FileErrors() {}

  static int check(int result, Path file) throws IOException { return check(result, file, null); }

  /** Returns {@code result} unless it is negative. {@code otherFile} may be null. */
  static int check(int result, Path file, Path otherFile) throws IOException {
    if (result < 0)
      throw createException(result, file, otherFile);
    return result;
  }

  @Cold
  static IOException createException(int result, Path file, Path otherFile) {
    String name = file.toString(), otherName = otherFile == null ? null : otherFile.toString();
    return switch (-result) {
      case Posix.EACCES -> new AccessDeniedException(name, otherName, null);
      case Posix.ENOENT -> new NoSuchFileException(name, otherName, null);
      case Posix.EEXIST -> new FileAlreadyExistsException(name, otherName, null);
      case Posix.ELOOP ->
        new FileSystemException(name, otherName,
                                Posix.describeError(result) +
                                    " or unable to access attributes of symbolic link");
      default -> new FileSystemException(name, otherName, Posix.describeError(result));
    };
  }
}
