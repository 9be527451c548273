package java.lang;

/** A call that is invalid in the object's current state. */
public class IllegalStateException extends RuntimeException {
  public IllegalStateException() {}

  public IllegalStateException(String message) { super(message); }

  public IllegalStateException(String message, Throwable cause) { super(message, cause); }

  public IllegalStateException(Throwable cause) { super(cause); }
}
