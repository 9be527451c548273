package java.lang;

/** A call from code that may not make it. */
public class IllegalCallerException extends RuntimeException {
  public IllegalCallerException() {}

  public IllegalCallerException(String message) { super(message); }

  public IllegalCallerException(String message, Throwable cause) { super(message, cause); }

  public IllegalCallerException(Throwable cause) { super(cause); }
}
