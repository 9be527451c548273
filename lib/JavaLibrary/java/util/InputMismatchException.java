package java.util;

/** A token that is not of the type that Scanner was asked for. */
public class InputMismatchException extends NoSuchElementException {
  public InputMismatchException() {}

  public InputMismatchException(String message) { super(message); }
}
