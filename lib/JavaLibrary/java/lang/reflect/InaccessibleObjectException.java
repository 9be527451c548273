package java.lang.reflect;

/** A member of the class library that reflection cannot make accessible. */
public class InaccessibleObjectException extends RuntimeException {
  public InaccessibleObjectException() {}

  public InaccessibleObjectException(String message) { super(message); }
}
