package java.nio.file;

/** An operation on a closed directory stream. */
public class ClosedDirectoryStreamException extends IllegalStateException {
  public ClosedDirectoryStreamException() {}
}
