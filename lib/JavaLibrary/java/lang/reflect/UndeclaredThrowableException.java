package java.lang.reflect;

/** Wraps a checked exception that the invoked method of a proxy does not declare. */
public class UndeclaredThrowableException extends RuntimeException {
  public UndeclaredThrowableException(Throwable cause) { super(null, cause); }

  public UndeclaredThrowableException(Throwable cause, String message) { super(message, cause); }

  public Throwable getUndeclaredThrowable() { return super.getCause(); }
}
