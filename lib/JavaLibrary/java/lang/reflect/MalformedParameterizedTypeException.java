package java.lang.reflect;

/** A parameterized type whose arguments do not match its class. */
public class MalformedParameterizedTypeException extends RuntimeException {
  public MalformedParameterizedTypeException() {}

  public MalformedParameterizedTypeException(String message) { super(message); }
}
