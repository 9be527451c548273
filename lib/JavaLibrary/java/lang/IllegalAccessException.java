package java.lang;

/** A member that the caller may not use. */
public class IllegalAccessException extends ReflectiveOperationException {
  public IllegalAccessException() {}

  public IllegalAccessException(String message) { super(message); }
}
