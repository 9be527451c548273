package java.text;

import static java.text.MessagePattern.Placeholder;

import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import mincc.Cold;
import mincc.Internal;
import mincc.serial.SerialState;

/** The serialized forms of the formats and their symbols. See mincc.serial.LibraryForms. */
@Internal
public final class FormatForms {
  private static final String NUMBER_FORMAT = "java.text.NumberFormat.";

  private FormatForms() {}

  /** Returns null for an object of another class. */
  @Cold
  public static SerialState save(Object instance) {
    return switch (instance) {
      case DecimalFormat format -> saveDecimalFormat(format);
      case ChoiceFormat format ->
        saveNumberFormat(format)
            .put("choiceLimits", format.getLimits())
            .put("choiceFormats", format.getFormats());
      case SimpleDateFormat format ->
        new SerialState(null)
            .put("calendar", format.calendar)
            .put("numberFormat", format.numberFormat)
            .put("serialVersionOnStream", 1)
            .put("defaultCenturyStart", format.get2DigitYearStart())
            .put("formatData", format.symbols)
            .put("locale", format.locale)
            .put("pattern", format.toPattern());
      case MessageFormat format -> saveMessageFormat(format);
      case DecimalFormatSymbols symbols -> saveDecimalSymbols(symbols);
      case DateFormatSymbols symbols ->
        new SerialState(null)
            .put("ampms", symbols.getAmPmStrings())
            .put("eras", symbols.getEras())
            .put("localPatternChars", symbols.getLocalPatternChars())
            .put("locale", symbols.locale)
            .put("months", symbols.getMonths())
            .put("shortMonths", symbols.getShortMonths())
            .put("shortWeekdays", symbols.getShortWeekdays())
            .put("weekdays", symbols.getWeekdays())
            .put("zoneStrings", symbols.zoneStrings);
      default -> null;
    };
  }

  /** Returns null for the state of another class. */
  @Cold
  public static Object create(SerialState state) throws IOException, ClassNotFoundException {
    return switch (state.className) {
      case "java.text.DecimalFormat" -> createDecimalFormat(state);
      case "java.text.ChoiceFormat" ->
        fillNumberFormat(new ChoiceFormat(state.get("choiceLimits"), state.get("choiceFormats")),
                         state);
      case "java.text.SimpleDateFormat" -> createDateFormat(state);
      case "java.text.MessageFormat" -> createMessageFormat(state);
      case "java.text.DecimalFormatSymbols" -> createDecimalSymbols(state);
      case "java.text.DateFormatSymbols" -> createDateSymbols(state);
      default -> null;
    };
  }

  private static SerialState saveNumberFormat(NumberFormat format) {
    SerialState state = new SerialState(null)
                            .put("groupingUsed", format.isGroupingUsed())
                            .put("parseIntegerOnly", format.isParseIntegerOnly())
                            .put("serialVersionOnStream", 1);
    int maxInteger =
        format instanceof DecimalFormat ? DecimalFormat.DOUBLE_INTEGER_DIGITS : Integer.MAX_VALUE;
    int maxFraction =
        format instanceof DecimalFormat ? DecimalFormat.DOUBLE_FRACTION_DIGITS : Integer.MAX_VALUE;
    saveDigitCount("min", "IntegerDigits", format.minIntegerDigits, maxInteger, state);
    saveDigitCount("max", "IntegerDigits", format.maxIntegerDigits, maxInteger, state);
    saveDigitCount("min", "FractionDigits", format.minFractionDigits, maxFraction, state);
    saveDigitCount("max", "FractionDigits", format.maxFractionDigits, maxFraction, state);
    return state;
  }

  /**
   * A count is written as a byte, as an int of at most {@code limit}, and as DecimalFormat's int.
   */
  private static void saveDigitCount(String bound, String part, int count, int limit,
                                     SerialState state) {
    state.put(bound + part, (byte)Math.min(count, Byte.MAX_VALUE))
        .put(NUMBER_FORMAT + bound + "imum" + part, Math.min(count, limit))
        .put(bound + "imum" + part, count);
  }

  private static NumberFormat fillNumberFormat(NumberFormat format, SerialState state)
      throws IOException, ClassNotFoundException {
    format.setGroupingUsed(state.getBoolean("groupingUsed"));
    format.setParseIntegerOnly(state.getBoolean("parseIntegerOnly"));
    format.setMinimumIntegerDigits(state.getInt("minimumIntegerDigits"));
    format.setMaximumIntegerDigits(state.getInt("maximumIntegerDigits"));
    format.setMinimumFractionDigits(state.getInt("minimumFractionDigits"));
    format.setMaximumFractionDigits(state.getInt("maximumFractionDigits"));
    return format;
  }

  private static SerialState saveDecimalFormat(DecimalFormat format) {
    return saveNumberFormat(format)
        .put("java.text.DecimalFormat.serialVersionOnStream", 4)
        .put("decimalSeparatorAlwaysShown", format.isDecimalSeparatorAlwaysShown())
        .put("groupingSize", (byte)format.getGroupingSize())
        .put("useExponentialNotation", format.exponentDigits > 0)
        .put("minExponentDigits", (byte)format.exponentDigits)
        .put("multiplier", format.getMultiplier())
        .put("parseBigDecimal", format.isParseBigDecimal())
        .put("parseStrict", format.isStrict())
        .put("roundingMode", format.getRoundingMode())
        .put("symbols", format.symbols)
        .put("positivePrefix", format.getPositivePrefix())
        .put("positiveSuffix", format.getPositiveSuffix())
        .put("negativePrefix", format.getNegativePrefix())
        .put("negativeSuffix", format.getNegativeSuffix())
        .put("posPrefixPattern", encodeAffix(format.positivePrefix))
        .put("posSuffixPattern", encodeAffix(format.positiveSuffix))
        .put("negPrefixPattern", encodeAffix(format.negativePrefix))
        .put("negSuffixPattern", encodeAffix(format.negativeSuffix));
  }

  private static NumberFormat createDecimalFormat(SerialState state)
      throws IOException, ClassNotFoundException {
    DecimalFormat format = new DecimalFormat("", state.get("symbols"));
    format.setDecimalSeparatorAlwaysShown(state.getBoolean("decimalSeparatorAlwaysShown"));
    format.setGroupingSize(state.<Byte>get("groupingSize"));
    if (state.getBoolean("useExponentialNotation"))
      format.exponentDigits = state.<Byte>get("minExponentDigits");
    format.setMultiplier(state.getInt("multiplier"));
    format.setParseBigDecimal(state.getBoolean("parseBigDecimal"));
    format.setStrict(state.getOrDefault("parseStrict", false));
    format.setRoundingMode(state.get("roundingMode"));
    format.positivePrefix = decodeAffix(state.get("posPrefixPattern"), state.get("positivePrefix"));
    format.positiveSuffix = decodeAffix(state.get("posSuffixPattern"), state.get("positiveSuffix"));
    format.negativePrefix = decodeAffix(state.get("negPrefixPattern"), state.get("negativePrefix"));
    format.negativeSuffix = decodeAffix(state.get("negSuffixPattern"), state.get("negativeSuffix"));
    format.detectCurrency();
    return fillNumberFormat(format, state);
  }

  /** In a serialized affix pattern, a quote precedes each symbol and each literal quote. */
  private static String encodeAffix(String affix) {
    StringBuilder pattern = new StringBuilder();
    for (char c : affix.toCharArray()) {
      if (DecimalPattern.isSymbol(c))
        pattern.append('\'').append(DecimalPattern.spellSymbol(c));
      else
        pattern.append(c == '\'' ? "'" : "").append(c);
    }
    return pattern.toString();
  }

  /** {@code pattern} is null if the affix was set to {@code literal}. */
  private static String decodeAffix(String pattern, String literal) {
    if (pattern == null)
      return literal;
    StringBuilder affix = new StringBuilder();
    for (int i = 0; i < pattern.length(); i++) {
      if (pattern.charAt(i) != '\'' || i + 1 == pattern.length()) {
        affix.append(pattern.charAt(i));
      } else if (pattern.startsWith("\u00A4\u00A4", i + 1)) {
        affix.append(DecimalPattern.CURRENCY_CODE);
        i += 2;
      } else {
        int symbolIndex = DecimalPattern.SPECIAL_CHARACTERS.indexOf(pattern.charAt(++i));
        affix.append(symbolIndex < 0 ? pattern.charAt(i)
                                     : (char)(DecimalPattern.MINUS + symbolIndex));
      }
    }
    return affix.toString();
  }

  private static SerialState saveDecimalSymbols(DecimalFormatSymbols symbols) {
    return new SerialState(null)
        .put("serialVersionOnStream", 5)
        .put("locale", symbols.getLocale())
        .put("zeroDigit", symbols.getZeroDigit())
        .put("digit", symbols.getDigit())
        .put("decimalSeparator", symbols.getDecimalSeparator())
        .put("groupingSeparator", symbols.getGroupingSeparator())
        .put("monetarySeparator", symbols.getMonetaryDecimalSeparator())
        .put("monetaryGroupingSeparator", symbols.getMonetaryGroupingSeparator())
        .put("patternSeparator", symbols.getPatternSeparator())
        .put("exponential", 'E')
        .put("exponentialSeparator", symbols.getExponentSeparator())
        .put("minusSign", symbols.getMinusSign())
        .put("minusSignText", symbols.minusText)
        .put("percent", symbols.getPercent())
        .put("percentText", symbols.percentText)
        .put("perMill", symbols.getPerMill())
        .put("perMillText", symbols.perMillText)
        .put("NaN", symbols.getNaN())
        .put("infinity", symbols.getInfinity())
        .put("currencySymbol", symbols.getCurrencySymbol())
        .put("intlCurrencySymbol", symbols.getInternationalCurrencySymbol());
  }

  private static DecimalFormatSymbols createDecimalSymbols(SerialState state)
      throws IOException, ClassNotFoundException {
    DecimalFormatSymbols symbols = new DecimalFormatSymbols(getLocale(state));
    symbols.setZeroDigit(state.getChar("zeroDigit"));
    symbols.setDigit(state.getChar("digit"));
    symbols.setDecimalSeparator(state.getChar("decimalSeparator"));
    symbols.setGroupingSeparator(state.getChar("groupingSeparator"));
    symbols.setMonetaryDecimalSeparator(state.getChar("monetarySeparator"));
    symbols.setMonetaryGroupingSeparator(
        state.getOrDefault("monetaryGroupingSeparator", symbols.getGroupingSeparator()));
    symbols.setPatternSeparator(state.getChar("patternSeparator"));
    symbols.setExponentSeparator(state.get("exponentialSeparator"));
    symbols.minusText = state.getOrDefault("minusSignText", "" + state.getChar("minusSign"));
    symbols.percentText = state.getOrDefault("percentText", "" + state.getChar("percent"));
    symbols.perMillText = state.getOrDefault("perMillText", "" + state.getChar("perMill"));
    symbols.setNaN(state.get("NaN"));
    symbols.setInfinity(state.get("infinity"));
    // The JDK writes null for a currency that it has not looked up yet.
    if (state.get("intlCurrencySymbol") instanceof String code)
      symbols.setInternationalCurrencySymbol(code);
    if (state.get("currencySymbol") instanceof String symbol)
      symbols.setCurrencySymbol(symbol);
    return symbols;
  }

  private static Locale getLocale(SerialState state) throws IOException, ClassNotFoundException {
    return Objects.requireNonNullElse(state.get("locale"), Locale.ROOT);
  }

  private static DateFormat createDateFormat(SerialState state)
      throws IOException, ClassNotFoundException {
    SimpleDateFormat format = new SimpleDateFormat(state.get("pattern"), getLocale(state));
    format.calendar = state.get("calendar");
    format.numberFormat = state.get("numberFormat");
    format.symbols = state.get("formatData");
    format.set2DigitYearStart(state.get("defaultCenturyStart"));
    return format;
  }

  private static DateFormatSymbols createDateSymbols(SerialState state)
      throws IOException, ClassNotFoundException {
    DateFormatSymbols symbols = new DateFormatSymbols(getLocale(state));
    symbols.setAmPmStrings(state.get("ampms"));
    symbols.setEras(state.get("eras"));
    symbols.setLocalPatternChars(state.get("localPatternChars"));
    symbols.setMonths(state.get("months"));
    symbols.setShortMonths(state.get("shortMonths"));
    symbols.setShortWeekdays(state.get("shortWeekdays"));
    symbols.setWeekdays(state.get("weekdays"));
    if (state.get("zoneStrings") instanceof String[][] table)
      symbols.setZoneStrings(table);
    return symbols;
  }

  /** The field "pattern" has only the literal text, and "offsets" are indices in it. */
  private static SerialState saveMessageFormat(MessageFormat format) {
    int count = format.placeholders.size();
    int[] offsets = new int[count], argumentIndices = new int[count];
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      offsets[i] = text.append(format.placeholders.get(i).prefix()).length();
      argumentIndices[i] = format.placeholders.get(i).index();
    }
    return new SerialState(null)
        .put("maxOffset", count - 1)
        .put("argumentNumbers", argumentIndices)
        .put("formats", format.getFormats())
        .put("locale", format.getLocale())
        .put("offsets", offsets)
        .put("pattern", text.append(format.suffix).toString());
  }

  private static MessageFormat createMessageFormat(SerialState state)
      throws IOException, ClassNotFoundException {
    MessageFormat format = new MessageFormat("", state.get("locale"));
    String text = state.get("pattern");
    int[] offsets = state.get("offsets"), argumentIndices = state.get("argumentNumbers");
    Format[] formats = state.get("formats");
    try {
      int start = 0;
      for (int i = 0; i <= state.getInt("maxOffset"); start = offsets[i++])
        format.placeholders.add(
            new Placeholder(text.substring(start, offsets[i]), argumentIndices[i], formats[i]));
      format.suffix = text.substring(start);
    } catch (IndexOutOfBoundsException exception) {
      throw new IllegalArgumentException(
          "Could not reconstruct MessageFormat from corrupt stream.");
    }
    return format;
  }
}
