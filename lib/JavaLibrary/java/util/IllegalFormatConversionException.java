package java.util;

/** An argument of a type that the conversion does not take. */
public class IllegalFormatConversionException extends IllegalFormatException {
  private final char conversion;
  private final Class<?> type;

  public IllegalFormatConversionException(char conversion, Class<?> type) {
    super(conversion + " != " + type.getName());
    this.conversion = conversion;
    this.type = type;
  }

  public char getConversion() { return conversion; }

  public Class<?> getArgumentClass() { return type; }
}
