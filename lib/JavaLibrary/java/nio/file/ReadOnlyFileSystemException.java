package java.nio.file;

/** A write to a read-only file system. */
public class ReadOnlyFileSystemException extends UnsupportedOperationException {
  public ReadOnlyFileSystemException() {}
}
