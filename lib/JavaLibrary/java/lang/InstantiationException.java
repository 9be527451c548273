package java.lang;

/** A class that cannot have instances. */
public class InstantiationException extends ReflectiveOperationException {
  public InstantiationException() {}

  public InstantiationException(String message) { super(message); }
}
