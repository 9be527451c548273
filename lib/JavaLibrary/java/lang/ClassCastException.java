package java.lang;

/** A cast to a type that the object does not have. */
public class ClassCastException extends RuntimeException {
  public ClassCastException() {}

  public ClassCastException(String message) { super(message); }
}
