package java.lang;

/** A compiled reference to a member that is no longer accessible. */
public class IllegalAccessError extends IncompatibleClassChangeError {
  public IllegalAccessError() {}

  public IllegalAccessError(String message) { super(message); }
}
