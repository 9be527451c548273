package java.lang;

/** A method that cannot be found. */
public class NoSuchMethodException extends ReflectiveOperationException {
  public NoSuchMethodException() {}

  public NoSuchMethodException(String message) { super(message); }
}
