package java.util;

/** A flag that the conversion does not take. */
public class FormatFlagsConversionMismatchException extends IllegalFormatException {
  private final String flags;
  private final char conversion;

  public FormatFlagsConversionMismatchException(String flags, char conversion) {
    super("Conversion = " + conversion + ", Flags = " + flags);
    this.flags = Objects.requireNonNull(flags);
    this.conversion = conversion;
  }

  public String getFlags() { return flags; }

  public char getConversion() { return conversion; }
}
