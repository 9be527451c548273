package java.lang;

/** An integer division by zero, or an overflow in exact arithmetic. */
public class ArithmeticException extends RuntimeException {
  public ArithmeticException() {}

  public ArithmeticException(String message) { super(message); }
}
