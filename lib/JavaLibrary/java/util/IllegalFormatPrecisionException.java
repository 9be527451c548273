package java.util;

/** A precision that the conversion does not take. */
public class IllegalFormatPrecisionException extends IllegalFormatException {
  private final int precision;

  public IllegalFormatPrecisionException(int precision) {
    super("" + precision);
    this.precision = precision;
  }

  public int getPrecision() { return precision; }
}
