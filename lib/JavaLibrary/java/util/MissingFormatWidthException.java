package java.util;

/** A flag that needs a width and has none. */
public class MissingFormatWidthException extends IllegalFormatException {
  private final String specifier;

  public MissingFormatWidthException(String specifier) {
    super(specifier);
    this.specifier = Objects.requireNonNull(specifier);
  }

  public String getFormatSpecifier() { return specifier; }
}
