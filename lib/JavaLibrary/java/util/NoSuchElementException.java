package java.util;

/** Thrown when the element asked for does not exist. */
public class NoSuchElementException extends RuntimeException {
  public NoSuchElementException() {}

  public NoSuchElementException(String message) { super(message); }

  public NoSuchElementException(Throwable cause) { super(cause); }

  public NoSuchElementException(String message, Throwable cause) { super(message, cause); }
}
