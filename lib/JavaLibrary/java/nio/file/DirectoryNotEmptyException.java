package java.nio.file;

/** The removal of a directory that has entries. */
public class DirectoryNotEmptyException extends FileSystemException {
  public DirectoryNotEmptyException(String file) { super(file); }
}
