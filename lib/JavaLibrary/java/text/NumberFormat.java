package java.text;

import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import mincc.LocaleData;

/** Formats and parses numbers, within limits on how many digits come before and after the point. */
public abstract class NumberFormat extends Format {
  public static final int INTEGER_FIELD = 0;
  public static final int FRACTION_FIELD = 1;

  // The codes of the fields that have no public constant.
  static final int DECIMAL_SEPARATOR_CODE = FieldPosition.OTHER_CODES;
  static final int SIGN_CODE = DECIMAL_SEPARATOR_CODE + 1;
  static final int GROUPING_SEPARATOR_CODE = SIGN_CODE + 1;
  static final int EXPONENT_SYMBOL_CODE = GROUPING_SEPARATOR_CODE + 1;
  static final int PERCENT_CODE = EXPONENT_SYMBOL_CODE + 1;
  static final int PERMILLE_CODE = PERCENT_CODE + 1;
  static final int CURRENCY_CODE = PERMILLE_CODE + 1;
  static final int EXPONENT_CODE = CURRENCY_CODE + 1;
  static final int EXPONENT_SIGN_CODE = EXPONENT_CODE + 1;

  /** The fields of a formatted number. */
  public static class Field extends Format.Field {
    public static final Field INTEGER = new Field("integer", INTEGER_FIELD);
    public static final Field FRACTION = new Field("fraction", FRACTION_FIELD);
    public static final Field EXPONENT = new Field("exponent", EXPONENT_CODE);
    public static final Field DECIMAL_SEPARATOR =
        new Field("decimal separator", DECIMAL_SEPARATOR_CODE);
    public static final Field SIGN = new Field("sign", SIGN_CODE);
    public static final Field GROUPING_SEPARATOR =
        new Field("grouping separator", GROUPING_SEPARATOR_CODE);
    public static final Field EXPONENT_SYMBOL = new Field("exponent symbol", EXPONENT_SYMBOL_CODE);
    public static final Field PERCENT = new Field("percent", PERCENT_CODE);
    public static final Field PERMILLE = new Field("per mille", PERMILLE_CODE);
    public static final Field CURRENCY = new Field("currency", CURRENCY_CODE);
    public static final Field EXPONENT_SIGN = new Field("exponent sign", EXPONENT_SIGN_CODE);
    public static final Field PREFIX = new Field("prefix");
    public static final Field SUFFIX = new Field("suffix");

    static final Field[] RECORDED = {
        INTEGER,         FRACTION, EXPONENT, DECIMAL_SEPARATOR, SIGN,         GROUPING_SEPARATOR,
        EXPONENT_SYMBOL, PERCENT,  PERMILLE, CURRENCY,          EXPONENT_SIGN};

    protected Field(String name) { super(name); }

    private Field(String name, int code) { super(name, code); }
  }

  int minIntegerDigits = 1;
  int maxIntegerDigits = 40;
  int minFractionDigits;
  int maxFractionDigits = 3;
  private boolean groupingUsed = true;
  private boolean parsesIntegersOnly;

  protected NumberFormat() {}

  public static final NumberFormat getInstance() { return getNumberInstance(); }

  public static NumberFormat getInstance(Locale locale) { return getNumberInstance(locale); }

  public static final NumberFormat getNumberInstance() {
    return getNumberInstance(Locale.getDefault(Locale.Category.FORMAT));
  }

  public static NumberFormat getNumberInstance(Locale locale) { return of("numberFormat", locale); }

  public static final NumberFormat getIntegerInstance() {
    return getIntegerInstance(Locale.getDefault(Locale.Category.FORMAT));
  }

  public static NumberFormat getIntegerInstance(Locale locale) {
    DecimalFormat format = of("numberFormat", locale);
    format.setMaximumFractionDigits(0);
    format.setParseIntegerOnly(true);
    return format;
  }

  public static final NumberFormat getPercentInstance() {
    return getPercentInstance(Locale.getDefault(Locale.Category.FORMAT));
  }

  public static NumberFormat getPercentInstance(Locale locale) {
    return of("percentFormat", locale);
  }

  public static final NumberFormat getCurrencyInstance() {
    return getCurrencyInstance(Locale.getDefault(Locale.Category.FORMAT));
  }

  public static NumberFormat getCurrencyInstance(Locale locale) {
    DecimalFormat format = of("currencyFormat", locale);
    int digitCount = format.getCurrency().getDefaultFractionDigits();
    if (digitCount >= 0) {
      format.setMinimumFractionDigits(digitCount);
      format.setMaximumFractionDigits(digitCount);
    }
    return format;
  }

  public static Locale[] getAvailableLocales() { return Locale.getAvailableLocales(); }

  private static DecimalFormat of(String patternName, Locale locale) {
    return new DecimalFormat(LocaleData.forNumbers(locale).get(patternName),
                             new DecimalFormatSymbols(locale));
  }

  public final String format(double value) {
    return format(value, new StringBuffer(), new FieldPosition(0)).toString();
  }

  public final String format(long value) {
    return format(value, new StringBuffer(), new FieldPosition(0)).toString();
  }

  public abstract StringBuffer format(double value, StringBuffer out, FieldPosition position);

  public abstract StringBuffer format(long value, StringBuffer out, FieldPosition position);

  @Override
  public StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
    if (!(value instanceof Number number))
      throw new IllegalArgumentException("Cannot format given Object as a Number");
    return isLong(number) ? format(number.longValue(), out, position)
                          : format(number.doubleValue(), out, position);
  }

  static boolean isLong(Object value) {
    return value instanceof Long || value instanceof Integer || value instanceof Short ||
        value instanceof Byte || value instanceof AtomicInteger || value instanceof AtomicLong ||
        value instanceof BigInteger integer && integer.bitLength() < Long.SIZE;
  }

  public abstract Number parse(String text, ParsePosition position);

  public Number parse(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Number value = parse(text, position);
    if (position.index == 0)
      throw new ParseException("Unparseable number: \"" + text + "\"", position.errorIndex);
    return value;
  }

  @Override
  public final Object parseObject(String text, ParsePosition position) {
    return parse(text, position);
  }

  public boolean isParseIntegerOnly() { return parsesIntegersOnly; }

  public void setParseIntegerOnly(boolean only) { parsesIntegersOnly = only; }

  public boolean isGroupingUsed() { return groupingUsed; }

  public void setGroupingUsed(boolean used) { groupingUsed = used; }

  public boolean isStrict() {
    throw new UnsupportedOperationException(
        "Subclasses should override this method when implementing strict parsing");
  }

  public void setStrict(boolean strict) {
    throw new UnsupportedOperationException(
        "Subclasses should override this method when implementing strict parsing");
  }

  public Currency getCurrency() { throw new UnsupportedOperationException(); }

  public void setCurrency(Currency currency) { throw new UnsupportedOperationException(); }

  public RoundingMode getRoundingMode() { throw new UnsupportedOperationException(); }

  public void setRoundingMode(RoundingMode mode) { throw new UnsupportedOperationException(); }

  public int getMinimumIntegerDigits() { return minIntegerDigits; }

  public int getMaximumIntegerDigits() { return maxIntegerDigits; }

  public int getMinimumFractionDigits() { return minFractionDigits; }

  public int getMaximumFractionDigits() { return maxFractionDigits; }

  public void setMinimumIntegerDigits(int count) {
    minIntegerDigits = Math.max(count, 0);
    maxIntegerDigits = Math.max(maxIntegerDigits, minIntegerDigits);
  }

  public void setMaximumIntegerDigits(int count) {
    maxIntegerDigits = Math.max(count, 0);
    minIntegerDigits = Math.min(maxIntegerDigits, minIntegerDigits);
  }

  public void setMinimumFractionDigits(int count) {
    minFractionDigits = Math.max(count, 0);
    maxFractionDigits = Math.max(maxFractionDigits, minFractionDigits);
  }

  public void setMaximumFractionDigits(int count) {
    maxFractionDigits = Math.max(count, 0);
    minFractionDigits = Math.min(maxFractionDigits, minFractionDigits);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof NumberFormat that && getClass() == that.getClass() &&
        minIntegerDigits == that.minIntegerDigits && maxIntegerDigits == that.maxIntegerDigits &&
        minFractionDigits == that.minFractionDigits &&
        maxFractionDigits == that.maxFractionDigits && groupingUsed == that.groupingUsed &&
        parsesIntegersOnly == that.parsesIntegersOnly;
  }

  @Override
  public int hashCode() {
    return 37 * maxIntegerDigits + maxFractionDigits;
  }
}
