package java.util.concurrent;

/** A task that an executor does not accept. */
public class RejectedExecutionException extends RuntimeException {
  public RejectedExecutionException() {}

  public RejectedExecutionException(String message) { super(message); }

  public RejectedExecutionException(String message, Throwable cause) { super(message, cause); }

  public RejectedExecutionException(Throwable cause) { super(cause); }
}
