package java.lang;

/** A compiled reference to a method that no longer exists. */
public class NoSuchMethodError extends IncompatibleClassChangeError {
  public NoSuchMethodError() {}

  public NoSuchMethodError(String message) { super(message); }
}
