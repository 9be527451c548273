package java.math;

import java.io.Serializable;
import java.util.Objects;

/** A number of significant digits, where zero means no limit, and a rounding mode. */
public final class MathContext implements Serializable {
  public static final MathContext UNLIMITED = new MathContext(0);
  public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
  public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
  public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

  private static final String PRECISION_LABEL = "precision=";
  private static final String MODE_LABEL = " roundingMode=";

  private final int precision;
  private final RoundingMode mode;

  public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

  public MathContext(int precision, RoundingMode mode) {
    if (precision < 0)
      throw new IllegalArgumentException("Digits < 0");
    this.precision = precision;
    this.mode = Objects.requireNonNull(mode, "null RoundingMode");
  }

  /** Parses a result of toString. */
  public MathContext(String text) {
    Objects.requireNonNull(text, "null String");
    int space = text.indexOf(' ');
    if (!text.startsWith(PRECISION_LABEL) || !text.startsWith(MODE_LABEL, space))
      throw new IllegalArgumentException("bad string format");
    try {
      precision = Integer.parseInt(text.substring(PRECISION_LABEL.length(), space));
      mode = RoundingMode.valueOf(text.substring(space + MODE_LABEL.length()));
    } catch (IllegalArgumentException invalid) {
      throw new IllegalArgumentException("bad string format");
    }
    if (precision < 0)
      throw new IllegalArgumentException("Digits < 0");
  }

  public int getPrecision() { return precision; }

  public RoundingMode getRoundingMode() { return mode; }

  public boolean equals(Object other) {
    return other instanceof MathContext that && precision == that.precision && mode == that.mode;
  }

  public int hashCode() { return precision + 59 * mode.hashCode(); }

  public String toString() { return PRECISION_LABEL + precision + MODE_LABEL + mode; }
}
