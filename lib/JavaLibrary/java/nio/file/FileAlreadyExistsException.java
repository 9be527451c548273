package java.nio.file;

/** The creation of a file that exists. */
public class FileAlreadyExistsException extends FileSystemException {
  public FileAlreadyExistsException(String file) { super(file); }

  public FileAlreadyExistsException(String file, String otherFile, String reason) {
    super(file, otherFile, reason);
  }
}
