package java.io;

/** An interrupted transfer. */
public class InterruptedIOException extends IOException {
  public int bytesTransferred;

  public InterruptedIOException() {}

  public InterruptedIOException(String message) { super(message); }
}
