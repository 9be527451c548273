package java.lang;

/** A class that has changed since its clients were compiled. */
public class IncompatibleClassChangeError extends LinkageError {
  public IncompatibleClassChangeError() {}

  public IncompatibleClassChangeError(String message) { super(message); }
}
