package java.util;

/** Joins strings with a delimiter, between a prefix and a suffix. */
public final class StringJoiner {
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private String emptyValue;
  /** Null until the first element is added. */
  private StringBuilder elements;

  public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

  public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
    this.delimiter = Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
    this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
  }

  public StringJoiner setEmptyValue(CharSequence value) {
    emptyValue = Objects.requireNonNull(value, "The empty value must not be null").toString();
    return this;
  }

  public StringJoiner add(CharSequence element) {
    elements = elements == null ? new StringBuilder() : elements.append(delimiter);
    elements.append(element);
    return this;
  }

  public StringJoiner merge(StringJoiner other) {
    return other.elements == null ? this : add(other.elements.toString());
  }

  public int length() {
    return elements == null ? toString().length()
                            : prefix.length() + elements.length() + suffix.length();
  }

  @Override
  public String toString() {
    if (elements == null)
      return emptyValue != null ? emptyValue : prefix + suffix;
    return prefix + elements.toString() + suffix;
  }
}
