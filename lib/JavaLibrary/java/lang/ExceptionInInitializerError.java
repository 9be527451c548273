package java.lang;

/** An exception that escaped from a static initialiser. */
public class ExceptionInInitializerError extends LinkageError {
  public ExceptionInInitializerError() { super(null, null); }

  public ExceptionInInitializerError(String message) { super(message, null); }

  public ExceptionInInitializerError(Throwable cause) { super(null, cause); }

  public Throwable getException() { return super.getCause(); }
}
