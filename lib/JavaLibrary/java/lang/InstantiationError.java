package java.lang;

/** A compiled instantiation of a class that is now abstract. */
public class InstantiationError extends IncompatibleClassChangeError {
  public InstantiationError() {}

  public InstantiationError(String message) { super(message); }
}
