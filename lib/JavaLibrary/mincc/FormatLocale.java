package mincc;

import java.util.Locale;

/**
 * What printf and Scanner take from a locale. A program that names no locale links none of its
 * tables. The class is not final, so that its methods are reachable only if it is instantiated.
 */
public class FormatLocale {
  /** The default locale, or null if the program has not changed it. */
  public static volatile FormatLocale current;

  /** The most recent result of {@link #of}. It is immutable, so a data race is harmless. */
  private static FormatLocale cached;

  public final Locale locale;
  final char zeroDigit;
  final char decimalSeparator;
  final char groupSeparator;
  final int groupSize;
  private final char minusSign;
  final CaseTailoring caseRules;

  @Cold
  private FormatLocale(Locale locale) {
    LocaleData data = LocaleData.forNumbers(locale);
    this.locale = locale;
    zeroDigit = data.getChar("zero");
    decimalSeparator = data.getChar("decimal");
    groupSeparator = data.getChar("grouping");
    caseRules = CaseTailoring.of(locale);
    minusSign = data.getChar("minus");
    groupSize = data.getChar("groupingSize") - '0';
  }

  /** To a Formatter, a null locale means no localisation. */
  public static FormatLocale of(Locale locale) {
    if (locale == null)
      return null;
    FormatLocale result = cached;
    return result != null && result.locale == locale ? result : (cached = new FormatLocale(locale));
  }

  /** Exits with an error unless native code, which knows only English, can format {@code field}. */
  void checkNativeTimeField(char field) {
    boolean isAmerican = locale.equals(Locale.US) || locale.equals(Locale.ENGLISH);
    if (zeroDigit != '0' || !isAmerican && "AaBbhprcZ".indexOf(field) >= 0)
      Support.unsupported("'%t" + field + "' of a long in the locale '" + locale +
                          "'; pass a Date");
  }

  /** Returns a copy of a range of {@code text} with the symbols of numbers that English has. */
  public char[] delocalizeNumeral(char[] text, int from, int to) {
    char[] result = new char[to - from];
    for (int i = 0; i < result.length; i++) {
      char c = text[from + i];
      if (c == groupSeparator || c == decimalSeparator)
        result[i] = c == groupSeparator ? ',' : '.';
      else
        result[i] = c == minusSign ? '-' : c == ',' || c == '.' ? '?' : c;
    }
    return result;
  }
}
