package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import mincc.Checks;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.LocaleData;

/** Formats and parses instants by a pattern such as "yyyy-MM-dd HH:mm". */
public class SimpleDateFormat extends DateFormat {
  final Locale locale;
  private String pattern;
  DateToken[] tokens;
  DateFormatSymbols symbols;
  private boolean hasCustomSymbols;
  /** The start of the century in which two-digit years lie, or null until it is needed. */
  private Date centuryStart;

  public SimpleDateFormat() {
    this(getPattern(SHORT, SHORT, Locale.getDefault(Locale.Category.FORMAT)));
  }

  public SimpleDateFormat(String pattern) {
    this(pattern, Locale.getDefault(Locale.Category.FORMAT));
  }

  @Cold
  public SimpleDateFormat(String pattern, Locale locale) {
    compilePattern(pattern);
    this.locale = locale;
    calendar = Calendar.getInstance(locale);
    symbols = new DateFormatSymbols(locale);
    numberFormat = NumberFormat.getIntegerInstance(locale);
    numberFormat.setGroupingUsed(false);
  }

  public SimpleDateFormat(String pattern, DateFormatSymbols symbols) {
    this(pattern);
    this.symbols = (DateFormatSymbols)symbols.clone();
    hasCustomSymbols = true;
  }

  public void applyPattern(String pattern) { compilePattern(pattern); }

  public void applyLocalizedPattern(String pattern) {
    String letters = symbols.getLocalPatternChars();
    compilePattern(DecimalFormat.translate(pattern, letters, DateToken.LETTERS + letters));
  }

  private void compilePattern(String pattern) {
    tokens = DateToken.parse(Checks.requireNonNull(pattern));
    this.pattern = pattern;
  }

  public String toPattern() { return pattern; }

  public String toLocalizedPattern() {
    String letters = symbols.getLocalPatternChars();
    int count = Math.min(letters.length(), DateToken.LETTERS.length());
    return DecimalFormat.translate(pattern, DateToken.LETTERS.substring(0, count), letters);
  }

  public DateFormatSymbols getDateFormatSymbols() { return (DateFormatSymbols)symbols.clone(); }

  public void setDateFormatSymbols(DateFormatSymbols symbols) {
    this.symbols = (DateFormatSymbols)symbols.clone();
    hasCustomSymbols = true;
  }

  public void set2DigitYearStart(Date start) { centuryStart = new Date(start.getTime()); }

  public Date get2DigitYearStart() {
    if (centuryStart == null) {
      Calendar now = new GregorianCalendar(calendar.getTimeZone());
      now.add(Calendar.YEAR, -80);
      centuryStart = now.getTime();
    }
    return (Date)centuryStart.clone();
  }

  @Override
  public StringBuffer format(Date date, StringBuffer out, FieldPosition position) {
    position.clear();
    calendar.setTime(date);
    for (DateToken token : tokens) {
      int begin = out.length();
      if (token.isLiteral()) {
        out.append(token.letter());
      } else {
        out.append(token.isZone() ? formatZone(token) : formatField(token));
        position.record(FieldPosition.DATE_CODES + token.getFormatField(), begin, out.length());
      }
    }
    return out;
  }

  @Override
  public AttributedCharacterIterator formatToCharacterIterator(Object value) {
    if (value == null)
      throw new NullPointerException("formatToCharacterIterator must be passed non-null object");
    return FieldCollector.collect(this, value, Field.RECORDED);
  }

  private String formatField(DateToken token) {
    boolean isWeekYear = token.letter() == 'Y' && calendar.isWeekDateSupported();
    int value = isWeekYear ? calendar.getWeekYear() : calendar.get(token.getCalendarField());
    if (token.isName()) {
      String[] names = getNames(token, token.count() >= 4);
      return value < names.length ? names[value] : "";
    }
    if (token.getCalendarField() == Calendar.YEAR && hasImperialYears())
      return formatImperialYear(value, token);
    return formatNumber(switch (token.letter()) {
      case 'y', 'Y' -> token.count() == 2 ? value % 100 : value;
      case 'M', 'L' -> value + 1;
      case 'k' -> value == 0 ? 24 : value;
      case 'h' -> value == 0 ? 12 : value;
      case 'u' -> (value + 5) % 7 + 1;
      default -> value;
    }, token.count());
  }

  /** Returns true if years count from the start of a Japanese era, and so have no century. */
  boolean hasImperialYears() { return calendar.getCalendarType().equals("japanese"); }

  /** Returns the name of the first year of a Japanese era, or null if {@code token} has none. */
  @Cold
  String findFirstYearName(DateToken token) {
    return token.count() < 4 || hasCustomSymbols
        ? null
        : LocaleData.forCalendar("japanese", locale).get("firstYear");
  }

  @Cold
  private String formatImperialYear(int year, DateToken token) {
    String name = year == 1 && calendar.get(Calendar.ERA) > 0 ? findFirstYearName(token) : null;
    return name != null ? name : formatNumber(year, token.count() < 4 ? token.count() : 1);
  }

  private String formatNumber(int value, int width) {
    if (value >= 0 && numberFormat instanceof DecimalFormat decimal &&
        decimal.symbols.getZeroDigit() == '0' &&
        (value < 1000 || width == 4 || !decimal.isGroupingUsed()))
      return DateTimeSupport.padWithZeros(value, width);
    return formatLocalizedNumber(value, width);
  }

  @Cold
  private String formatLocalizedNumber(int value, int width) {
    NumberFormat padded = (NumberFormat)numberFormat.clone();
    padded.setMinimumIntegerDigits(width);
    return padded.format(value);
  }

  /** Returns the names of a token's field, indexed by the values of Calendar. */
  @Cold
  String[] getNames(DateToken token, boolean isFull) {
    boolean standsAlone = true;
    for (DateToken other : tokens)
      standsAlone &= other.isLiteral() || other == token;
    if (!hasCustomSymbols && (token.letter() == 'L' || token.letter() == 'M' && standsAlone))
      return LocaleData.forDates(locale).getNames("month", isFull ? 1 : 3);
    String type = calendar.getCalendarType();
    if (!hasCustomSymbols && token.letter() == 'G' && !LocaleData.isGregorian(type))
      return LocaleData.forCalendar(type, locale)
          .getList("era" + (isFull ? Calendar.LONG : Calendar.SHORT));
    return symbols.getList(switch (token.letter()) {
      case 'G' -> DateFormatSymbols.ERAS;
      case 'a' -> DateFormatSymbols.AM_PM;
      case 'E' -> isFull ? DateFormatSymbols.WEEKDAYS : DateFormatSymbols.SHORT_WEEKDAYS;
      default -> isFull ? DateFormatSymbols.MONTHS : DateFormatSymbols.SHORT_MONTHS;
    });
  }

  @Cold
  private String formatZone(DateToken token) {
    boolean isDaylight = calendar.get(Calendar.DST_OFFSET) != 0;
    if (token.letter() == 'z') {
      String[] row = symbols.zoneStrings == null ? null : symbols.getZoneRow(getTimeZone().getID());
      return row != null
          ? row[(isDaylight ? 3 : 1) + (token.count() < 4 ? 1 : 0)]
          : getTimeZone().getDisplayName(
                isDaylight, token.count() < 4 ? TimeZone.SHORT : TimeZone.LONG, symbols.locale);
    }
    int offset = calendar.get(Calendar.ZONE_OFFSET) + calendar.get(Calendar.DST_OFFSET);
    int style = token.letter() == 'X' ? token.count() : 2;
    if (token.letter() == 'X' && offset == 0)
      return "Z";
    String text = DateTimeSupport.formatOffset(offset / 60_000 * 60);
    return style == 3 ? text : style == 2 ? text.replace(":", "") : text.substring(0, 3);
  }

  @Override
  public Date parse(String text, ParsePosition position) {
    return new DateParser(this, text).parse(position);
  }

  @Override
  public Object clone() {
    SimpleDateFormat copy = (SimpleDateFormat)super.clone();
    copy.symbols = (DateFormatSymbols)symbols.clone();
    return copy;
  }

  @Override
  public boolean equals(Object other) {
    return super.equals(other) && other instanceof SimpleDateFormat that &&
        pattern.equals(that.pattern) && symbols.equals(that.symbols);
  }

  @Override
  public int hashCode() {
    return pattern.hashCode();
  }

  @Override
  @Cold
  public String toString() {
    return "SimpleDateFormat [locale: \"" + locale.getDisplayName() + "\", pattern: \"" + pattern +
        "\"]\n";
  }
}
