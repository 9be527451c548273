package java.lang;

/** An array creation with a negative length. */
public class NegativeArraySizeException extends RuntimeException {
  public NegativeArraySizeException() {}

  public NegativeArraySizeException(String message) { super(message); }
}
