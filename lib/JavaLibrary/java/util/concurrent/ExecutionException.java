package java.util.concurrent;

/** The failure of a task whose result was requested. */
public class ExecutionException extends Exception {
  protected ExecutionException() {}

  protected ExecutionException(String message) { super(message); }

  public ExecutionException(String message, Throwable cause) { super(message, cause); }

  public ExecutionException(Throwable cause) { super(cause); }
}
