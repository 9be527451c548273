package java.nio.file;

/** An atomic move between two file stores. */
public class AtomicMoveNotSupportedException extends FileSystemException {
  public AtomicMoveNotSupportedException(String file, String otherFile, String reason) {
    super(file, otherFile, reason);
  }
}
