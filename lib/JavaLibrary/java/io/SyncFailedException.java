package java.io;

/** A failure to write a file's buffers to its device. */
public class SyncFailedException extends IOException {
  public SyncFailedException(String message) { super(message); }
}
