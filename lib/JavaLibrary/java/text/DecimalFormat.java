package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import mincc.Checks;
import mincc.Cold;
import mincc.LocaleData;

/** Formats and parses numbers by a pattern such as "#,##0.00". */
public class DecimalFormat extends NumberFormat {
  private record DigitLimits(int minInteger, int maxInteger, int minFraction, int maxFraction) {}

  /** The characters of a pattern that DecimalFormatSymbols localises. */
  private static final String PATTERN_CHARACTERS = "0#,.;-%\u2030";

  /** The specification's caps on the digits of a long or a double. */
  static final int DOUBLE_INTEGER_DIGITS = 309, DOUBLE_FRACTION_DIGITS = 340;

  DecimalFormatSymbols symbols;
  String positivePrefix;
  String positiveSuffix;
  String negativePrefix;
  String negativeSuffix;
  private int multiplier = 1;
  private boolean isCurrencyFormat;
  private boolean strict;
  private int groupSize = 3;
  /** The least number of digits in the exponent, or 0 if there is no exponent. */
  int exponentDigits;
  private boolean alwaysShowsPoint;
  private boolean parsesBigDecimals;
  private RoundingMode roundingMode = RoundingMode.HALF_EVEN;

  public DecimalFormat() {
    this(LocaleData.forNumbers(Locale.getDefault(Locale.Category.FORMAT)).get("numberFormat"));
  }

  public DecimalFormat(String pattern) { this(pattern, new DecimalFormatSymbols()); }

  public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
    this.symbols = (DecimalFormatSymbols)symbols.clone();
    compilePattern(pattern);
  }

  public void applyPattern(String pattern) { compilePattern(pattern); }

  public void applyLocalizedPattern(String pattern) {
    compilePattern(translate(pattern, getLocalizedCharacters(), PATTERN_CHARACTERS));
  }

  public String toPattern() { return toPattern(PATTERN_CHARACTERS); }

  public String toLocalizedPattern() {
    return translate(toPattern(getLocalizedCharacters()), PATTERN_CHARACTERS,
                     getLocalizedCharacters());
  }

  private String getLocalizedCharacters() {
    return "" + symbols.getZeroDigit() + symbols.getDigit() + getGroupSeparator() +
        getDecimalPoint() + symbols.getPatternSeparator() + symbols.getMinusSign() +
        symbols.getPercent() + symbols.getPerMill();
  }

  /** Replaces each unquoted character of {@code from} with that of {@code to} at its index. */
  static String translate(String pattern, String from, String to) {
    char[] chars = pattern.toCharArray();
    boolean isQuoted = false;
    for (int i = 0; i < chars.length; i++) {
      isQuoted ^= chars[i] == '\'';
      if (!isQuoted && from.indexOf(chars[i]) >= 0)
        chars[i] = to.charAt(from.indexOf(chars[i]));
    }
    return new String(chars);
  }

  private String toPattern(String reservedCharacters) {
    StringBuilder number = new StringBuilder();
    int width = exponentDigits > 0 ? maxIntegerDigits : Math.max(groupSize, minIntegerDigits) + 1;
    for (int i = width; i > 0; i--) {
      if (i < width && isGroupingUsed() && groupSize > 0 && i % groupSize == 0)
        number.append(',');
      number.append(i <= minIntegerDigits ? '0' : '#');
    }
    if (maxFractionDigits > 0 || alwaysShowsPoint)
      number.append('.');
    number.append("0".repeat(minFractionDigits))
        .append("#".repeat(maxFractionDigits - minFractionDigits));
    if (exponentDigits > 0)
      number.append('E').append("0".repeat(exponentDigits));
    String reserved = reservedCharacters + '\u00A4';
    String positive = DecimalPattern.quoteAffix(positivePrefix, reserved) + number +
                      DecimalPattern.quoteAffix(positiveSuffix, reserved);
    if (getNegativeSuffix().equals(getPositiveSuffix()) &&
        getNegativePrefix().equals(symbols.minusText + getPositivePrefix()))
      return positive;
    return positive + ";" + DecimalPattern.quoteAffix(negativePrefix, reserved) + number +
        DecimalPattern.quoteAffix(negativeSuffix, reserved);
  }

  @Cold
  private void compilePattern(String pattern) {
    DecimalPattern positive = new DecimalPattern(pattern, 0);
    if (pattern.isEmpty())
      removeDigitLimits();
    else
      applyDigits(positive);
    positivePrefix = positive.prefix;
    positiveSuffix = positive.suffix;
    DecimalPattern negative = positive.position + 1 < pattern.length()
                                  ? new DecimalPattern(pattern, positive.position + 1)
                                  : positive;
    if (negative.position < pattern.length() && negative != positive)
      throw negative.createError("Unquoted special character ';' in");
    boolean hasSameAffixes =
        negative.prefix.equals(positivePrefix) && negative.suffix.equals(positiveSuffix);
    negativePrefix = hasSameAffixes ? DecimalPattern.MINUS + positivePrefix : negative.prefix;
    negativeSuffix = negative.suffix;
    detectCurrency();
  }

  void detectCurrency() {
    String affixes = positivePrefix + positiveSuffix + negativePrefix + negativeSuffix;
    isCurrencyFormat = affixes.indexOf(DecimalPattern.CURRENCY_SYMBOL) >= 0 ||
                       affixes.indexOf(DecimalPattern.CURRENCY_CODE) >= 0;
  }

  private void removeDigitLimits() {
    exponentDigits = 0;
    multiplier = 1;
    alwaysShowsPoint = false;
    setDigitLimits(0, Integer.MAX_VALUE, 0, DOUBLE_FRACTION_DIGITS);
  }

  private void setDigitLimits(int minInteger, int maxInteger, int minFraction, int maxFraction) {
    setMinimumIntegerDigits(minInteger);
    setMaximumIntegerDigits(maxInteger);
    setMaximumFractionDigits(maxFraction);
    setMinimumFractionDigits(minFraction);
  }

  private void applyDigits(DecimalPattern subpattern) {
    int total = subpattern.countDigits();
    int optional = subpattern.leadingOptional;
    int required = subpattern.required;
    int point = subpattern.point;
    // "#.##" means "0.##", and ".##" means ".0#".
    if (required == 0 && optional > 0 && point >= 0) {
      optional = Math.max(point, 1) - 1;
      required = 1;
    }
    boolean misplaced = point < 0 ? subpattern.trailingOptional > 0
                                  : point < optional || point > optional + required;
    if (misplaced || subpattern.groupSize == 0)
      throw subpattern.createError("Malformed");
    exponentDigits = subpattern.exponentDigits;
    multiplier = subpattern.multiplier;
    int minInteger = (point < 0 ? total : point) - optional;
    setDigitLimits(minInteger, exponentDigits > 0 ? optional + minInteger : Integer.MAX_VALUE,
                   point < 0 ? 0 : optional + required - point, point < 0 ? 0 : total - point);
    setGroupingUsed(subpattern.groupSize > 0);
    groupSize = Math.max(subpattern.groupSize, 0);
    setDecimalSeparatorAlwaysShown(point == 0 || point == total);
  }

  public DecimalFormatSymbols getDecimalFormatSymbols() {
    return (DecimalFormatSymbols)symbols.clone();
  }

  public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
    this.symbols = (DecimalFormatSymbols)symbols.clone();
  }

  public int getMultiplier() { return multiplier; }

  public void setMultiplier(int multiplier) { this.multiplier = multiplier; }

  @Override
  public Currency getCurrency() {
    return symbols.getCurrency();
  }

  @Override
  public void setCurrency(Currency currency) {
    if (currency != symbols.getCurrency())
      symbols.setCurrency(currency);
  }

  @Override
  public boolean isStrict() {
    return strict;
  }

  @Override
  public void setStrict(boolean strict) {
    this.strict = strict;
  }

  public int getGroupingSize() { return groupSize; }

  public void setGroupingSize(int size) {
    if (size < 0 || size > Byte.MAX_VALUE)
      throw new IllegalArgumentException("newValue is out of valid range. value: " + size);
    groupSize = size;
  }

  public boolean isDecimalSeparatorAlwaysShown() { return alwaysShowsPoint; }

  public void setDecimalSeparatorAlwaysShown(boolean shown) { alwaysShowsPoint = shown; }

  public void setPositivePrefix(String prefix) { positivePrefix = Checks.requireNonNull(prefix); }

  public void setPositiveSuffix(String suffix) { positiveSuffix = Checks.requireNonNull(suffix); }

  public void setNegativePrefix(String prefix) { negativePrefix = Checks.requireNonNull(prefix); }

  public void setNegativeSuffix(String suffix) { negativeSuffix = Checks.requireNonNull(suffix); }

  public String getPositivePrefix() { return expandAffix(positivePrefix); }

  public String getPositiveSuffix() { return expandAffix(positiveSuffix); }

  public String getNegativePrefix() { return expandAffix(negativePrefix); }

  public String getNegativeSuffix() { return expandAffix(negativeSuffix); }

  public boolean isParseBigDecimal() { return parsesBigDecimals; }

  public void setParseBigDecimal(boolean enabled) { parsesBigDecimals = enabled; }

  @Override
  public RoundingMode getRoundingMode() {
    return roundingMode;
  }

  @Override
  public void setRoundingMode(RoundingMode mode) {
    roundingMode = Checks.requireNonNull(mode);
  }

  @Override
  public final StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
    if (value instanceof BigDecimal || value instanceof BigInteger && !isLong(value))
      return formatExact(value.toString(), getBigNumberLimits(), out, position);
    return super.format(value, out, position);
  }

  @Override
  public StringBuffer format(long value, StringBuffer out, FieldPosition position) {
    return formatExact("" + value, getPrimitiveLimits(), out, position);
  }

  @Override
  public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
    position.clear();
    if (Double.isNaN(value))
      return appendField(INTEGER_FIELD, symbols.getNaN(), out, position);
    double scaled = value * multiplier;
    if (Double.isNaN(scaled))
      scaled = value;
    if (!Double.isInfinite(scaled))
      return formatDigits(new Digits(scaled), getPrimitiveLimits(), out, position);
    appendAffix(scaled < 0 ? negativePrefix : positivePrefix, out, position);
    appendField(INTEGER_FIELD, symbols.getInfinity(), out, position);
    return appendAffix(scaled < 0 ? negativeSuffix : positiveSuffix, out, position);
  }

  @Override
  public AttributedCharacterIterator formatToCharacterIterator(Object value) {
    if (value == null)
      throw new NullPointerException("formatToCharacterIterator must be passed non-null object");
    return FieldCollector.collect(this, value, Field.RECORDED);
  }

  @Override
  public Object clone() {
    DecimalFormat copy = (DecimalFormat)super.clone();
    copy.symbols = (DecimalFormatSymbols)symbols.clone();
    return copy;
  }

  @Override
  public String toString() {
    return "DecimalFormat [locale: \"" + symbols.getLocale().getDisplayName() + "\", pattern: \"" +
        toPattern() + "\"]\n";
  }

  @Override
  public Number parse(String text, ParsePosition position) {
    return new DecimalParser(this, text, position).parse();
  }

  @Override
  public boolean equals(Object other) {
    return super.equals(other) && other instanceof DecimalFormat that &&
        positivePrefix.equals(that.positivePrefix) && positiveSuffix.equals(that.positiveSuffix) &&
        negativePrefix.equals(that.negativePrefix) && negativeSuffix.equals(that.negativeSuffix) &&
        multiplier == that.multiplier && strict == that.strict && groupSize == that.groupSize &&
        exponentDigits == that.exponentDigits && alwaysShowsPoint == that.alwaysShowsPoint &&
        parsesBigDecimals == that.parsesBigDecimals && roundingMode == that.roundingMode &&
        symbols.equals(that.symbols);
  }

  @Override
  public int hashCode() {
    return 37 * super.hashCode() + getPrefix(false).hashCode();
  }

  private DigitLimits getBigNumberLimits() {
    return new DigitLimits(getMinimumIntegerDigits(), getMaximumIntegerDigits(),
                           getMinimumFractionDigits(), getMaximumFractionDigits());
  }

  private DigitLimits getPrimitiveLimits() {
    return new DigitLimits(Math.min(minIntegerDigits, DOUBLE_INTEGER_DIGITS),
                           Math.min(maxIntegerDigits, DOUBLE_INTEGER_DIGITS),
                           Math.min(minFractionDigits, DOUBLE_FRACTION_DIGITS),
                           Math.min(maxFractionDigits, DOUBLE_FRACTION_DIGITS));
  }

  /** Formats a number given as the text of its toString. */
  private StringBuffer formatExact(String value, DigitLimits limits, StringBuffer out,
                                   FieldPosition position) {
    position.clear();
    Digits number = new Digits(value);
    if (multiplier != 1)
      number.multiply(multiplier);
    return formatDigits(number, limits, out, position);
  }

  private StringBuffer formatDigits(Digits number, DigitLimits limits, StringBuffer out,
                                    FieldPosition position) {
    // Rounding may throw, and must do so before anything is appended.
    long significantDigits = (long)limits.maxInteger + limits.maxFraction;
    if (exponentDigits == 0)
      number.round((long)number.point + limits.maxFraction, roundingMode);
    else if (significantDigits > 0)
      number.round(significantDigits, roundingMode);
    appendAffix(number.negative ? negativePrefix : positivePrefix, out, position);
    if (exponentDigits > 0)
      appendScientific(number, limits, out, position);
    else
      appendFixed(number, limits, out, position);
    return appendAffix(number.negative ? negativeSuffix : positiveSuffix, out, position);
  }

  String getPrefix(boolean negative) {
    return expandAffix(negative ? negativePrefix : positivePrefix);
  }

  String getSuffix(boolean negative) {
    return expandAffix(negative ? negativeSuffix : positiveSuffix);
  }

  String expandAffix(String affix) {
    return appendAffix(affix, new StringBuffer(), new FieldPosition(0)).toString();
  }

  private StringBuffer appendAffix(String affix, StringBuffer out, FieldPosition position) {
    for (int i = 0; i < affix.length(); i++) {
      switch (affix.charAt(i)) {
      case DecimalPattern.MINUS -> appendField(SIGN_CODE, symbols.minusText, out, position);
      case DecimalPattern.PERCENT -> appendField(PERCENT_CODE, symbols.percentText, out, position);
      case DecimalPattern.PER_MILLE ->
        appendField(PERMILLE_CODE, symbols.perMillText, out, position);
      case DecimalPattern.CURRENCY_SYMBOL ->
        appendField(CURRENCY_CODE, symbols.getCurrencySymbol(), out, position);
      case DecimalPattern.CURRENCY_CODE ->
        appendField(CURRENCY_CODE, symbols.getInternationalCurrencySymbol(), out, position);
      default -> out.append(affix.charAt(i));
      }
    }
    return out;
  }

  char getDecimalPoint() {
    return isCurrencyFormat ? symbols.getMonetaryDecimalSeparator() : symbols.getDecimalSeparator();
  }

  char getGroupSeparator() {
    return isCurrencyFormat ? symbols.getMonetaryGroupingSeparator()
                            : symbols.getGroupingSeparator();
  }

  private void appendFixed(Digits number, DigitLimits limits, StringBuffer out,
                           FieldPosition position) {
    int integerDigits = Math.min(Math.max(number.point, limits.minInteger), limits.maxInteger);
    int fractionDigits = Math.max(number.count - number.point, limits.minFraction);
    int start = out.length();
    for (int power = integerDigits - 1; power >= 0; power--) {
      out.append(localize(number.getDigit(number.point - 1 - power)));
      if (groupSize > 0 && power > 0 && power % groupSize == 0 && isGroupingUsed()) {
        position.record(GROUPING_SEPARATOR_CODE, out.length(), out.length() + 1);
        out.append(getGroupSeparator());
      }
    }
    if (integerDigits == 0 && fractionDigits == 0)
      out.append(symbols.getZeroDigit());
    position.record(INTEGER_FIELD, start, out.length());
    appendFraction(number, number.point, fractionDigits, out, position);
  }

  private void appendScientific(Digits number, DigitLimits limits, StringBuffer out,
                                FieldPosition position) {
    // In a pattern such as "##0.#E0", the exponent is a multiple of the number of integer digits.
    boolean engineering = limits.maxInteger > 1 && limits.maxInteger > limits.minInteger;
    int exponent = engineering
                       ? Math.floorDiv(number.point - 1, limits.maxInteger) * limits.maxInteger
                       : number.point - limits.minInteger;
    int integerDigits = number.count > 0 ? number.point - exponent
                        : engineering    ? 1
                                         : limits.minInteger;
    int total =
        Math.max(Math.max(number.count, integerDigits), limits.minInteger + limits.minFraction);
    appendDigits(INTEGER_FIELD, number, 0, integerDigits, out, position);
    appendFraction(number, integerDigits, total - integerDigits, out, position);
    appendField(EXPONENT_SYMBOL_CODE, symbols.getExponentSeparator(), out, position);
    if (exponent < 0 && number.count > 0)
      appendField(EXPONENT_SIGN_CODE, symbols.minusText, out, position);
    Digits power = new Digits("" + (number.count == 0 ? 0 : Math.abs(exponent)));
    int width = Math.max(exponentDigits, power.point);
    appendDigits(EXPONENT_CODE, power, power.point - width, width, out, position);
  }

  private void appendFraction(Digits number, int from, int count, StringBuffer out,
                              FieldPosition position) {
    if (count > 0 || alwaysShowsPoint)
      appendField(DECIMAL_SEPARATOR_CODE, "" + getDecimalPoint(), out, position);
    appendDigits(FRACTION_FIELD, number, from, count, out, position);
  }

  private void appendDigits(int code, Digits number, int from, int count, StringBuffer out,
                            FieldPosition position) {
    position.record(code, out.length(), out.length() + count);
    for (int i = 0; i < count; i++)
      out.append(localize(number.getDigit(from + i)));
  }

  private char localize(char digit) { return (char)(digit - '0' + symbols.getZeroDigit()); }

  private static StringBuffer appendField(int code, String text, StringBuffer out,
                                          FieldPosition position) {
    position.record(code, out.length(), out.length() + text.length());
    return out.append(text);
  }
}
