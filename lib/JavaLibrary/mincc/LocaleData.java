package mincc;

import java.util.Locale;

/**
 * The fields that one generated table has for one locale. A table has a record for each key, such
 * as "de-CH", of tab-separated name=value fields. It omits those inherited from "de" and "root",
 * and from the record whose key is in its field "^". The records for a numbering system or a
 * calendar have keys of their own, such as "thai/de" and "japanese/root".
 */
public final class LocaleData {
  /** A native function that writes the record of a key, or returns -1. */
  interface Table {
    int find(char[] key, int length, char[] destination, int capacity);
  }

  private static final String UNKNOWN_REGION = "ZZ";
  /** CLDR's numbering systems that the tables lack. The JDK ignores any other unknown name. */
  private static final String MISSING_NUMBERING_SYSTEMS =
      " adlm ahom bali bhks brah cakm cham diak fullwide gara gong gonm gujr gukh guru hanidec hmng"
      + " hmnp java kali kawi khmr knda krai lana lanatham laoo lepc limb mathbold mathdbl mathmono"
      + " mathsanb mathsans mlym modi mong mroo mtei mymr mymrepka mymrpao mymrshan mymrtlng nagm"
      + " newa nkoo olck onao orya osma outlined rohg saur segment shrd sind sinh sora sund sunu"
      + " takr talu tamldec telu tibt tirh tnsa vaii wara wcho ";

  // The most recent lookup in each table. They are immutable, so a data race is harmless.
  private static LocaleData numbers;
  private static LocaleData currencySymbols;
  private static LocaleData dates;
  private static LocaleData region;

  final Locale locale;
  /** The locale's own record comes first, and the root's last. */
  private final String fields;

  private LocaleData(Locale locale, String fields) {
    this.locale = locale;
    this.fields = fields + "\t";
  }

  public static LocaleData forNumbers(Locale locale) {
    LocaleData data = numbers;
    return isFor(data, locale) ? data : (numbers = loadNumbers(locale));
  }

  @Cold
  private static LocaleData loadNumbers(Locale locale) {
    String system = findKeyword(locale, "nu");
    if (system != null && MISSING_NUMBERING_SYSTEMS.contains(" " + system + " "))
      Support.unsupported("the numbering system '" + system + "'");
    boolean isKnown =
        system != null && findRecord(LocaleData::findNumbers, system + "/root") != null;
    return load(LocaleData::findNumbers, isKnown ? system + "/" : "", locale);
  }

  /** Each field is named by a currency's code, and is absent if the symbol is that code. */
  public static LocaleData forCurrencySymbols(Locale locale) {
    LocaleData data = currencySymbols;
    return isFor(data, locale)
        ? data
        : (currencySymbols = load(LocaleData::findCurrencySymbols, "", locale));
  }

  /** Has the names and patterns of the Gregorian calendar, whichever one the locale selects. */
  @Cold
  public static LocaleData forDates(Locale locale) {
    LocaleData data = dates;
    return isFor(data, locale) ? data : (dates = load(LocaleData::findDates, "", locale));
  }

  /**
   * Has the patterns of java.text for the Buddhist or Japanese calendar, and the names of its eras
   * by the styles of Calendar. Exits with an error if the table lacks the language.
   */
  @Cold
  public static LocaleData forCalendar(String type, Locale locale) {
    requireLanguage(LocaleData::findDates, type + "/", locale, "the calendar '" + type + "'");
    return load(LocaleData::findDates, type + "/", locale);
  }

  /** Returns the type of the Calendar that {@code locale} selects. */
  public static String getCalendarType(Locale locale) {
    String type = findKeyword(locale, "ca");
    if (type != null && " buddhist gregory iso8601 japanese ".contains(" " + type + " "))
      return type;
    return locale.getLanguage().equals("th") && locale.getCountry().equals("TH") ? "buddhist"
                                                                                 : "gregory";
  }

  public static boolean isGregorian(String calendarType) {
    return !calendarType.equals("buddhist") && !calendarType.equals("japanese");
  }

  /** Has "week", whose digits are the first day and the minimal days, and perhaps "currency". */
  @Cold
  public static LocaleData forRegion(Locale locale) {
    LocaleData data = region;
    if (isFor(data, locale))
      return data;
    rejectUnsupportedKeywords(locale);
    String record = findRecord(LocaleData::findRegion,
                               locale.getCountry().isEmpty() ? "root" : locale.getCountry());
    if (record == null)
      record
    = findRecord(LocaleData::findRegion, UNKNOWN_REGION);
    int dayIndex = " sun mon tue wed thu fri sat ".indexOf(" " + findKeyword(locale, "fw") + " ");
    if (dayIndex >= 0)
      record
    = "\tweek=" + (dayIndex / 4 + 1) + new LocaleData(locale, record).get("week").charAt(1) +
      record;
    return region = new LocaleData(locale, record);
  }

  /** Each field is named by a code, and lists the number, the fraction digits and the name. */
  public static LocaleData forCurrencies() { return loadRoot(LocaleData::findCurrencies); }

  /** Returns the value of the field {@code name}, or null. */
  public String get(String name) {
    int index = fields.indexOf("\t" + name + "=");
    if (index < 0)
      return null;
    int start = index + name.length() + 2;
    return fields.substring(start, fields.indexOf('\t', start));
  }

  public char getChar(String name) { return findSymbol(get(name)); }

  public int getInt(String name) { return Integer.parseInt(get(name)); }

  /** Returns the elements of the field {@code name}, which '|' separates, or null. */
  public String[] getList(String name) {
    String list = get(name);
    return list == null ? null : split(list + "|", '|');
  }

  public String[] getFieldNames() {
    String[] names = split(fields.substring(1), '\t');
    for (int i = 0; i < names.length; i++)
      names[i] = names[i].substring(0, names[i].indexOf('='));
    return names;
  }

  /** Returns the names of a date field, in the TextStyle whose ordinal is {@code style}. */
  public String[] getNames(String field, int style) {
    // A stand-alone style's field is empty if its names are those of the preceding style.
    return getList(field + (get(field + style).isEmpty() ? style - 1 : style));
  }

  /**
   * Returns a pattern of the package that {@code prefix} names, "text" or "time". A style is the
   * ordinal of a FormatStyle, or -1 to omit that part.
   */
  public String getPattern(String prefix, int dateStyle, int timeStyle) {
    String date = get(prefix + "D" + dateStyle);
    String time = get(prefix + "T" + timeStyle);
    if (date == null || time == null)
      return date == null ? time : date;
    return get(prefix + "J" + Math.max(dateStyle, timeStyle))
        .replace("{1}", date)
        .replace("{0}", time);
  }

  /** Returns the first character of {@code text} that is not a bidirectional mark. */
  public static char findSymbol(String text) {
    int index = 0;
    while (index + 1 < text.length() && "\u061C\u200E\u200F".indexOf(text.charAt(index)) >= 0)
      index++;
    return text.charAt(index);
  }

  /** Splits {@code text}, in which {@code terminator} ends each element. */
  @Cold
  public static String[] split(String text, char terminator) {
    int count = 0;
    for (int i = 0; i < text.length(); i++)
      count += text.charAt(i) == terminator ? 1 : 0;
    String[] elements = new String[count];
    for (int i = 0, start = 0; i < count; start += elements[i++].length() + 1)
      elements[i] = text.substring(start, text.indexOf(terminator, start));
    return elements;
  }

  static boolean isFor(LocaleData data, Locale locale) {
    Checks.requireNonNull(locale);
    return data != null && locale.equals(data.locale);
  }

  static LocaleData loadRoot(Table table) {
    return new LocaleData(null, findRecord(table, "root"));
  }

  /** Exits with an error about {@code subject} unless {@code table} has the locale's language. */
  static void requireLanguage(Table table, String prefix, Locale locale, String subject) {
    if (!locale.getLanguage().isEmpty() && findRecord(table, prefix + locale.getLanguage()) == null)
      Support.unsupported(subject + " in the locale '" + locale + "'");
  }

  @Cold
  static LocaleData load(Table table, String prefix, Locale locale) {
    rejectUnsupportedKeywords(locale);
    String language = locale.getLanguage();
    String script = formatSubtag(locale.getScript());
    String country = formatSubtag(locale.getCountry());
    String[] keys = {language + script + country + formatSubtag(locale.getVariant()),
                     language + script + country,
                     language + script,
                     language + country,
                     language,
                     "root"};
    String fields = "";
    for (int i = 0; i < keys.length; i++) {
      // Without a script, the third key is the bare language, which must follow the fourth.
      boolean isRedundant = i > 0 && keys[i].equals(keys[i - 1]) || i == 2 && script.isEmpty();
      if (!isRedundant || i == 4)
        fields += findRecordWithBases(table, prefix + keys[i]);
    }
    return new LocaleData(locale, fields);
  }

  /** Returns an empty string if there is no record for {@code key}. */
  private static String findRecordWithBases(Table table, String key) {
    String record = findRecord(table, key);
    if (record == null)
      return "";
    String baseKey = new LocaleData(null, record).get("^");
    return baseKey == null ? record : record + findRecordWithBases(table, baseKey);
  }

  @Cold
  static String findRecord(Table table, String key) {
    for (char[] buffer = new char[2048];;) {
      int length = table.find(key.getBackingArray(), key.length(), buffer, buffer.length);
      if (length <= buffer.length)
        return length < 0 ? null : Chars.toString(buffer, 0, length);
      buffer = new char[length];
    }
  }

  private static String formatSubtag(String subtag) { return subtag.isEmpty() ? "" : "-" + subtag; }

  private static String findKeyword(Locale locale, String key) {
    return locale.hasExtensions() ? locale.getUnicodeLocaleType(key) : null;
  }

  /** The JDK's formats ignore all keys but these and "ca", "fw" and "nu". */
  private static void rejectUnsupportedKeywords(Locale locale) {
    for (String key : new String[] {"cf", "cu", "rg", "tz", "va"})
      if (findKeyword(locale, key) != null)
        Support.unsupported("the keyword '" + key + "' of the locale '" + locale + "'");
  }

  @Symbol("mincc_java_find_numbers")
  private static native int findNumbers(char[] key, int length, char[] destination, int capacity);

  @Symbol("mincc_java_find_currency_symbols")
  private static native int findCurrencySymbols(char[] key, int length, char[] destination,
                                                int capacity);

  @Symbol("mincc_java_find_dates")
  private static native int findDates(char[] key, int length, char[] destination, int capacity);

  @Symbol("mincc_java_find_region")
  private static native int findRegion(char[] key, int length, char[] destination, int capacity);

  @Symbol("mincc_java_find_currencies")
  private static native int findCurrencies(char[] key, int length, char[] destination,
                                           int capacity);
}
