package java.util;

/** A flag that no format specifier has. */
public class UnknownFormatFlagsException extends IllegalFormatException {
  private final String flags;

  public UnknownFormatFlagsException(String flags) {
    super("Flags = " + Objects.requireNonNull(flags));
    this.flags = flags;
  }

  public String getFlags() { return flags; }
}
