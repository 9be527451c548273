package mincc;

import java.util.Locale;

/** Formats the fields of the conversion %t, from the values that a subclass reads. */
public abstract class TimeFormat {
  private static final int FULL = 0;
  private static final int SHORT = 2;

  protected final Locale locale;

  /** To a Formatter, a null {@code locale} means no localisation. */
  protected TimeFormat(Locale locale) { this.locale = locale != null ? locale : Locale.US; }

  /**
   * Returns the value of one of the fields "HMSNzsQYmdjA". 'z' is in seconds, and 'A' is 1 for
   * Monday.
   */
  protected abstract long getValue(char field);

  protected abstract String getZoneName();

  protected String formatIsoYear() { return formatSimple('Y'); }

  @Cold
  public final String format(char field) {
    return switch (field) {
      case 'R' -> formatAll("H:M");
      case 'T' -> formatAll("H:M:S");
      case 'r' -> formatAll("I:M:S ") + formatSimple('p').toUpperCase(locale);
      case 'D' -> formatAll("m/d/y");
      case 'F' -> formatIsoYear() + formatAll("-m-d");
      case 'c' -> formatAll("a b d H:M:S Z Y");
      default -> formatSimple(field);
    };
  }

  private String formatAll(String fields) {
    String text = "";
    for (char c : fields.toCharArray())
      text += c >= 'A' ? formatSimple(c) : "" + c;
    return text;
  }

  protected String formatSimple(char field) {
    return switch (field) {
      case 'k' -> formatNumber(getValue('H'), 1);
      case 'I', 'l' -> formatNumber((getValue('H') + 11) % 12 + 1, field == 'I' ? 2 : 1);
      case 'L' -> formatNumber(getValue('N') / 1_000_000, 3);
      case 'N' -> formatNumber(getValue('N'), 9);
      case 'p' -> getName("ampm", SHORT, getValue('H') / 12).toLowerCase(locale);
      case 'z' -> {
        long minutes = Math.abs(getValue('z')) / 60;
        yield(getValue('z') < 0 ? "-" : "+") + formatNumber(minutes / 60 * 100 + minutes % 60, 4);
      }
      case 'Z' -> getZoneName();
      case 's', 'Q' -> formatNumber(getValue(field), 1);
      case 'B', 'b', 'h' -> getName("month", field == 'B' ? FULL : SHORT, getValue('m') - 1);
      case 'A', 'a' -> getName("day", field == 'A' ? FULL : SHORT, getValue('A') - 1);
      case 'C' -> formatNumber(getValue('Y') / 100, 2);
      case 'y' -> formatNumber(getValue('Y') % 100, 2);
      case 'e' -> formatNumber(getValue('d'), 1);
      default -> formatNumber(getValue(field), field == 'Y' ? 4 : field == 'j' ? 3 : 2);
    };
  }

  protected final String formatNumber(long value, int width) {
    char zero = LocaleData.forNumbers(locale).getChar("zero");
    char[] digits = DateTimeSupport.padWithZeros(value, width).toCharArray();
    for (int i = value < 0 ? 1 : 0; i < digits.length; i++)
      digits[i] += zero - '0';
    return new String(digits);
  }

  private String getName(String field, int style, long index) {
    return LocaleData.forDates(locale).getNames(field, style)[(int)index];
  }
}
