package java.util.concurrent;

/** An operation that did not finish before its timeout. */
public class TimeoutException extends Exception {
  public TimeoutException() {}

  public TimeoutException(String message) { super(message); }
}
