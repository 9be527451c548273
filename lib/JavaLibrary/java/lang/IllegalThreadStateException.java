package java.lang;

/** An operation that the thread's state does not allow. */
public class IllegalThreadStateException extends IllegalArgumentException {
  public IllegalThreadStateException() {}

  public IllegalThreadStateException(String message) { super(message); }
}
