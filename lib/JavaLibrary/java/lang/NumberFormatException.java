package java.lang;

/** Text that is not a number of the expected type. */
public class NumberFormatException extends IllegalArgumentException {
  public NumberFormatException() {}

  public NumberFormatException(String message) { super(message); }
}
