package java.util;

/** A format specifier with no argument. */
public class MissingFormatArgumentException extends IllegalFormatException {
  private final String specifier;

  public MissingFormatArgumentException(String specifier) {
    super("Format specifier '" + specifier + "'");
    this.specifier = Objects.requireNonNull(specifier);
  }

  public String getFormatSpecifier() { return specifier; }
}
