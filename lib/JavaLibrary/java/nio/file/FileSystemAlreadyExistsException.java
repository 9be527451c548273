package java.nio.file;

/** The creation of a file system that exists. */
public class FileSystemAlreadyExistsException extends RuntimeException {
  public FileSystemAlreadyExistsException() {}

  public FileSystemAlreadyExistsException(String message) { super(message); }
}
