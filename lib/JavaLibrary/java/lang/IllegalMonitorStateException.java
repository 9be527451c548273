package java.lang;

/** An operation on a lock that the thread does not hold. */
public class IllegalMonitorStateException extends RuntimeException {
  public IllegalMonitorStateException() {}

  public IllegalMonitorStateException(String message) { super(message); }
}
