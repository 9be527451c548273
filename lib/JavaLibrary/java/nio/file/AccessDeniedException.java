package java.nio.file;

/** An operation that a file's permissions forbid. */
public class AccessDeniedException extends FileSystemException {
  public AccessDeniedException(String file) { super(file); }

  public AccessDeniedException(String file, String otherFile, String reason) {
    super(file, otherFile, reason);
  }
}
