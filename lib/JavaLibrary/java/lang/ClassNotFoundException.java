package java.lang;

/** A class that cannot be found. */
public class ClassNotFoundException extends ReflectiveOperationException {
  public ClassNotFoundException(String message, Throwable cause) { super(message, cause); }

  public ClassNotFoundException() { this(null, null); }

  public ClassNotFoundException(String message) { this(message, null); }

  public Throwable getException() { return super.getCause(); }
}
