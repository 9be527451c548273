package java.nio.file;

/** A reference to a file system that does not exist. */
public class FileSystemNotFoundException extends RuntimeException {
  public FileSystemNotFoundException() {}

  public FileSystemNotFoundException(String message) { super(message); }
}
