package java.lang.reflect;

/** Wraps an exception from a method or constructor that reflection invoked. */
public class InvocationTargetException extends ReflectiveOperationException {
  protected InvocationTargetException() { this(null, null); }

  public InvocationTargetException(Throwable target) { this(target, null); }

  public InvocationTargetException(Throwable target, String message) { super(message, target); }

  public Throwable getTargetException() { return super.getCause(); }
}
