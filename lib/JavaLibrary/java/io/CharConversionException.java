package java.io;

/** A failure to convert characters. */
public class CharConversionException extends IOException {
  public CharConversionException() {}

  public CharConversionException(String message) { super(message); }
}
