package java.lang;

/** An operation that the object does not offer. */
public class UnsupportedOperationException extends RuntimeException {
  public UnsupportedOperationException() {}

  public UnsupportedOperationException(String message) { super(message); }

  public UnsupportedOperationException(String message, Throwable cause) { super(message, cause); }

  public UnsupportedOperationException(Throwable cause) { super(cause); }
}
