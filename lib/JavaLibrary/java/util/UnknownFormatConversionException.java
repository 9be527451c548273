package java.util;

/** A conversion character that has no meaning. */
public class UnknownFormatConversionException extends IllegalFormatException {
  private final String conversion;

  public UnknownFormatConversionException(String conversion) {
    super("Conversion = '" + conversion + "'");
    this.conversion = Objects.requireNonNull(conversion);
  }

  public String getConversion() { return conversion; }
}
