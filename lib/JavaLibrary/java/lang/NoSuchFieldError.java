package java.lang;

/** A compiled reference to a field that no longer exists. */
public class NoSuchFieldError extends IncompatibleClassChangeError {
  public NoSuchFieldError() {}

  public NoSuchFieldError(String message) { super(message); }
}
