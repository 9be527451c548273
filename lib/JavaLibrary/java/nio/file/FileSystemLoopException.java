package java.nio.file;

/** A cycle of symbolic links in a file tree. */
public class FileSystemLoopException extends FileSystemException {
  public FileSystemLoopException(String file) { super(file); }
}
