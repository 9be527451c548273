package java.lang;

/** An argument that the method does not accept. */
public class IllegalArgumentException extends RuntimeException {
  public IllegalArgumentException() {}

  public IllegalArgumentException(String message) { super(message); }

  public IllegalArgumentException(String message, Throwable cause) { super(message, cause); }

  public IllegalArgumentException(Throwable cause) { super(cause); }
}
