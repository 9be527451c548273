package java.util;

import java.io.Serializable;
import java.util.stream.Stream;
import mincc.Checks;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.Internal;
import mincc.LocaleData;
import mincc.Support;

/** A currency of ISO 4217. There is one instance for each code. */
public final class Currency implements Serializable {
  // The indices in a field of LocaleData.forCurrencies.
  private static final int NUMERIC_CODE = 0;
  private static final int FRACTION_DIGITS = 1;
  private static final int NAME = 2;

  private static Map<String, Currency> instances;

  private final String currencyCode;
  private final String[] properties;

  private Currency(String currencyCode, String[] properties) {
    this.currencyCode = currencyCode;
    this.properties = properties;
  }

  public static Currency getInstance(String code) {
    Currency currency = find(code);
    if (currency == null)
      throw new IllegalArgumentException("The input currency code: \"" + code + "\" " +
                                         (code.length() == 3
                                              ? "is not a valid ISO 4217 code"
                                              : "must have a length of 3 characters"));
    return currency;
  }

  public static Currency getInstance(Locale locale) {
    String code = LocaleData.forRegion(locale).get("currency");
    if (code == null)
      throw new IllegalArgumentException("The country of the input locale: \"" + locale +
                                         "\" is not a valid ISO 3166 country code");
    return code.isEmpty() ? null : getInstance(code);
  }

  public static Set<Currency> getAvailableCurrencies() {
    Set<Currency> currencies = new HashSet<>();
    for (String code : LocaleData.forCurrencies().getFieldNames())
      currencies.add(find(code));
    return currencies;
  }

  public static Stream<Currency> availableCurrencies() { return getAvailableCurrencies().stream(); }

  /** Returns null if {@code code} is not that of a currency. */
  @Internal
  @Cold
  public static synchronized Currency find(String code) {
    if (instances == null)
      instances = new HashMap<>();
    if (!instances.containsKey(Checks.requireNonNull(code))) {
      String[] properties = LocaleData.forCurrencies().getList(code);
      if (properties != null)
        instances.put(code, new Currency(code, properties));
    }
    return instances.get(code);
  }

  @Internal
  public static String findSymbol(String code, Locale locale) {
    String symbol = LocaleData.forCurrencySymbols(locale).get(code);
    return symbol != null ? symbol : code;
  }

  public String getCurrencyCode() { return currencyCode; }

  public String getSymbol() { return getSymbol(Locale.getDefault(Locale.Category.DISPLAY)); }

  public String getSymbol(Locale locale) { return findSymbol(currencyCode, locale); }

  public int getDefaultFractionDigits() { return Integer.parseInt(properties[FRACTION_DIGITS]); }

  public int getNumericCode() { return Integer.parseInt(properties[NUMERIC_CODE]); }

  public String getNumericCodeAsString() {
    return DateTimeSupport.padWithZeros(getNumericCode(), 3);
  }

  public String getDisplayName() {
    return getDisplayName(Locale.getDefault(Locale.Category.DISPLAY));
  }

  public String getDisplayName(Locale locale) {
    if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH))
      Support.unsupported("the names of currencies in the locale '" + locale + "'");
    return properties[NAME];
  }

  public String toString() { return currencyCode; }
}
