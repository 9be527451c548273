package java.lang.reflect;

/** An invalid description of the parameters of a method. */
public class MalformedParametersException extends RuntimeException {
  public MalformedParametersException() {}

  public MalformedParametersException(String message) { super(message); }
}
