package java.nio.file;

/** A directory operation on another kind of file. */
public class NotDirectoryException extends FileSystemException {
  public NotDirectoryException(String file) { super(file); }
}
