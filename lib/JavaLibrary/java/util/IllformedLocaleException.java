package java.util;

/** A field of a locale or a language tag that is not well-formed. */
public class IllformedLocaleException extends RuntimeException {
  private int errorIndex = -1;

  public IllformedLocaleException() {}

  public IllformedLocaleException(String message) { super(message); }

  public IllformedLocaleException(String message, int errorIndex) {
    super(message + (errorIndex < 0 ? "" : " [at index " + errorIndex + "]"));
    this.errorIndex = errorIndex;
  }

  public int getErrorIndex() { return errorIndex; }
}
