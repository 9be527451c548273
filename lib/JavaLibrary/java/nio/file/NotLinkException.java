package java.nio.file;

/** A symbolic-link operation on another kind of file. */
public class NotLinkException extends FileSystemException {
  public NotLinkException(String file) { super(file); }

  public NotLinkException(String file, String otherFile, String reason) {
    super(file, otherFile, reason);
  }
}
