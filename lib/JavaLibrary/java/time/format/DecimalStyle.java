package java.time.format;

import java.util.Locale;
import java.util.Objects;
import mincc.LocaleData;

/** The characters of the numbers in a date or time. */
public final class DecimalStyle {
  public static final DecimalStyle STANDARD = new DecimalStyle('0', '+', '-', '.');

  private final char zero;
  private final char plus;
  private final char minus;
  private final char point;

  private DecimalStyle(char zero, char plus, char minus, char point) {
    this.zero = zero;
    this.plus = plus;
    this.minus = minus;
    this.point = point;
  }

  public static DecimalStyle ofDefaultLocale() {
    return of(Locale.getDefault(Locale.Category.FORMAT));
  }

  public static DecimalStyle of(Locale locale) {
    LocaleData data = LocaleData.forNumbers(Objects.requireNonNull(locale, "locale"));
    return new DecimalStyle(data.getChar("zero"), '+', data.getChar("minus"),
                            data.getChar("decimal"));
  }

  public char getZeroDigit() { return zero; }

  public char getPositiveSign() { return plus; }

  public char getNegativeSign() { return minus; }

  public char getDecimalSeparator() { return point; }

  public DecimalStyle withZeroDigit(char zero) {
    return new DecimalStyle(zero, plus, minus, point);
  }

  public DecimalStyle withPositiveSign(char plus) {
    return new DecimalStyle(zero, plus, minus, point);
  }

  public DecimalStyle withNegativeSign(char minus) {
    return new DecimalStyle(zero, plus, minus, point);
  }

  public DecimalStyle withDecimalSeparator(char point) {
    return new DecimalStyle(zero, plus, minus, point);
  }

  public boolean equals(Object other) {
    return other instanceof DecimalStyle that && zero == that.zero && plus == that.plus &&
        minus == that.minus && point == that.point;
  }

  public int hashCode() { return zero + plus + minus + point; }

  public String toString() { return "DecimalStyle[" + zero + plus + minus + point + "]"; }

  void appendDigits(String digits, StringBuilder out) {
    for (int i = 0; i < digits.length(); i++)
      out.append((char)(digits.charAt(i) - '0' + zero));
  }
}
