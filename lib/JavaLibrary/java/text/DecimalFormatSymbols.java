package java.text;

import java.io.Serializable;
import java.util.Currency;
import java.util.Locale;
import mincc.Checks;
import mincc.Cold;
import mincc.LocaleData;
import mincc.Machine;

/** The digits, separators, signs and currency of a DecimalFormat. */
public class DecimalFormatSymbols implements Cloneable, Serializable {
  private final Locale locale;
  private char zeroDigit;
  private char groupingSeparator;
  private char decimalSeparator;
  private char monetaryGroupingSeparator;
  private char monetaryDecimalSeparator;
  private char digit;
  private char patternSeparator;
  private String infinity;
  private String nan;
  private String exponentSeparator;
  // In some locales, these symbols come with bidirectional marks.
  String minusText;
  String percentText;
  String perMillText;
  // These are null until they are needed.
  private String currencyCode;
  private String currencySymbol;

  public DecimalFormatSymbols() { this(Locale.getDefault(Locale.Category.FORMAT)); }

  @Cold
  public DecimalFormatSymbols(Locale locale) {
    LocaleData data = LocaleData.forNumbers(locale);
    this.locale = locale;
    zeroDigit = data.getChar("zero");
    groupingSeparator = data.getChar("grouping");
    decimalSeparator = data.getChar("decimal");
    monetaryGroupingSeparator = data.getChar("monetaryGrouping");
    monetaryDecimalSeparator = data.getChar("monetaryDecimal");
    digit = '#';
    patternSeparator = ';';
    infinity = data.get("infinity");
    nan = data.get("nan");
    exponentSeparator = data.get("exponent");
    minusText = data.get("minus");
    percentText = data.get("percent");
    perMillText = data.get("perMill");
  }

  public static final DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }

  public static final DecimalFormatSymbols getInstance(Locale locale) {
    return new DecimalFormatSymbols(locale);
  }

  public static Locale[] getAvailableLocales() { return Locale.getAvailableLocales(); }

  public Locale getLocale() { return locale; }

  public char getZeroDigit() { return zeroDigit; }

  public void setZeroDigit(char value) { zeroDigit = value; }

  public char getGroupingSeparator() { return groupingSeparator; }

  public void setGroupingSeparator(char value) { groupingSeparator = value; }

  public char getDecimalSeparator() { return decimalSeparator; }

  public void setDecimalSeparator(char value) { decimalSeparator = value; }

  public char getMonetaryGroupingSeparator() { return monetaryGroupingSeparator; }

  public void setMonetaryGroupingSeparator(char value) { monetaryGroupingSeparator = value; }

  public char getMonetaryDecimalSeparator() { return monetaryDecimalSeparator; }

  public void setMonetaryDecimalSeparator(char value) { monetaryDecimalSeparator = value; }

  public char getDigit() { return digit; }

  public void setDigit(char value) { digit = value; }

  public char getPatternSeparator() { return patternSeparator; }

  public void setPatternSeparator(char value) { patternSeparator = value; }

  public String getInfinity() { return infinity; }

  public void setInfinity(String value) { infinity = Checks.requireNonNull(value); }

  public String getNaN() { return nan; }

  public void setNaN(String value) { nan = Checks.requireNonNull(value); }

  public String getExponentSeparator() { return exponentSeparator; }

  public void setExponentSeparator(String value) {
    exponentSeparator = Checks.requireNonNull(value);
  }

  public char getMinusSign() { return LocaleData.findSymbol(minusText); }

  public void setMinusSign(char value) { minusText = "" + value; }

  public char getPercent() { return LocaleData.findSymbol(percentText); }

  public void setPercent(char value) { percentText = "" + value; }

  public char getPerMill() { return LocaleData.findSymbol(perMillText); }

  public void setPerMill(char value) { perMillText = "" + value; }

  public String getCurrencySymbol() {
    if (currencySymbol == null)
      currencySymbol = getLocalCurrencyCode() == null
                           ? "\u00A4"
                           : Currency.findSymbol(getLocalCurrencyCode(), locale);
    return currencySymbol;
  }

  public void setCurrencySymbol(String symbol) { currencySymbol = Checks.requireNonNull(symbol); }

  public String getInternationalCurrencySymbol() {
    if (currencyCode == null)
      currencyCode = getLocalCurrencyCode() == null ? "XXX" : getLocalCurrencyCode();
    return currencyCode;
  }

  public void setInternationalCurrencySymbol(String code) {
    currencyCode = Checks.requireNonNull(code);
    if (getCurrency() != null)
      currencySymbol = getCurrency().getSymbol(locale);
  }

  public Currency getCurrency() { return Currency.find(getInternationalCurrencySymbol()); }

  public void setCurrency(Currency currency) {
    setInternationalCurrencySymbol(currency.getCurrencyCode());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof DecimalFormatSymbols that && getClass() == that.getClass() &&
        locale.equals(that.locale) && joinSymbols().equals(that.joinSymbols());
  }

  @Override
  public int hashCode() {
    return joinSymbols().hashCode();
  }

  @Override
  public Object clone() {
    return Machine.copy(this);
  }

  @Cold
  private String getLocalCurrencyCode() {
    String code = LocaleData.forRegion(locale).get("currency");
    return code == null || code.isEmpty() ? null : code;
  }

  @Cold
  private String joinSymbols() {
    return "" + zeroDigit + groupingSeparator + decimalSeparator + monetaryGroupingSeparator +
        monetaryDecimalSeparator + digit + patternSeparator +
        String.join("\0", infinity, nan, exponentSeparator, minusText, percentText, perMillText,
                    getInternationalCurrencySymbol(), getCurrencySymbol());
  }
}
