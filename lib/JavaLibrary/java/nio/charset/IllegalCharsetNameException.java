package java.nio.charset;

/** A charset name with a character that no name may have. */
public class IllegalCharsetNameException extends IllegalArgumentException {
  private final String charsetName;

  public IllegalCharsetNameException(String charsetName) {
    super(String.valueOf(charsetName));
    this.charsetName = charsetName;
  }

  public String getCharsetName() { return charsetName; }
}
