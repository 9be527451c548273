package java.nio.file;

/** An operation on a closed file system. */
public class ClosedFileSystemException extends IllegalStateException {
  public ClosedFileSystemException() {}
}
