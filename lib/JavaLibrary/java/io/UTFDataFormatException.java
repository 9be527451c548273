package java.io;

/** A string that is not valid in modified UTF-8, or is too long for it. */
public class UTFDataFormatException extends IOException {
  public UTFDataFormatException() {}

  public UTFDataFormatException(String message) { super(message); }
}
