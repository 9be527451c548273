package java.text;

/** Text that a format cannot read. */
public class ParseException extends Exception {
  private final int errorOffset;

  public ParseException(String message, int errorOffset) {
    super(message);
    this.errorOffset = errorOffset;
  }

  public int getErrorOffset() { return errorOffset; }
}
