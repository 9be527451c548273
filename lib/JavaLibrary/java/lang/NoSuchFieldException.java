package java.lang;

/** A field that cannot be found. */
public class NoSuchFieldException extends ReflectiveOperationException {
  public NoSuchFieldException() {}

  public NoSuchFieldException(String message) { super(message); }
}
