package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import mincc.Cold;
import mincc.LocaleData;

/** Formats and parses instants in the time zone of a calendar. */
public abstract class DateFormat extends Format {
  public static final int ERA_FIELD = 0;
  public static final int YEAR_FIELD = 1;
  public static final int MONTH_FIELD = 2;
  public static final int DATE_FIELD = 3;
  public static final int HOUR_OF_DAY1_FIELD = 4;
  public static final int HOUR_OF_DAY0_FIELD = 5;
  public static final int MINUTE_FIELD = 6;
  public static final int SECOND_FIELD = 7;
  public static final int MILLISECOND_FIELD = 8;
  public static final int DAY_OF_WEEK_FIELD = 9;
  public static final int DAY_OF_YEAR_FIELD = 10;
  public static final int DAY_OF_WEEK_IN_MONTH_FIELD = 11;
  public static final int WEEK_OF_YEAR_FIELD = 12;
  public static final int WEEK_OF_MONTH_FIELD = 13;
  public static final int AM_PM_FIELD = 14;
  public static final int HOUR1_FIELD = 15;
  public static final int HOUR0_FIELD = 16;
  public static final int TIMEZONE_FIELD = 17;

  public static final int FULL = 0;
  public static final int LONG = 1;
  public static final int MEDIUM = 2;
  public static final int SHORT = 3;
  public static final int DEFAULT = MEDIUM;

  /** The fields of a formatted date. */
  public static class Field extends Format.Field {
    public static final Field ERA = new Field("era", Calendar.ERA, ERA_FIELD);
    public static final Field YEAR = new Field("year", Calendar.YEAR, YEAR_FIELD);
    public static final Field MONTH = new Field("month", Calendar.MONTH, MONTH_FIELD);
    public static final Field DAY_OF_MONTH = new Field("day of month", Calendar.DATE, DATE_FIELD);
    public static final Field HOUR_OF_DAY1 = new Field("hour of day 1", -1, HOUR_OF_DAY1_FIELD);
    public static final Field HOUR_OF_DAY0 =
        new Field("hour of day", Calendar.HOUR_OF_DAY, HOUR_OF_DAY0_FIELD);
    public static final Field MINUTE = new Field("minute", Calendar.MINUTE, MINUTE_FIELD);
    public static final Field SECOND = new Field("second", Calendar.SECOND, SECOND_FIELD);
    public static final Field MILLISECOND =
        new Field("millisecond", Calendar.MILLISECOND, MILLISECOND_FIELD);
    public static final Field DAY_OF_WEEK =
        new Field("day of week", Calendar.DAY_OF_WEEK, DAY_OF_WEEK_FIELD);
    public static final Field DAY_OF_YEAR =
        new Field("day of year", Calendar.DAY_OF_YEAR, DAY_OF_YEAR_FIELD);
    public static final Field DAY_OF_WEEK_IN_MONTH = new Field(
        "day of week in month", Calendar.DAY_OF_WEEK_IN_MONTH, DAY_OF_WEEK_IN_MONTH_FIELD);
    public static final Field WEEK_OF_YEAR =
        new Field("week of year", Calendar.WEEK_OF_YEAR, WEEK_OF_YEAR_FIELD);
    public static final Field WEEK_OF_MONTH =
        new Field("week of month", Calendar.WEEK_OF_MONTH, WEEK_OF_MONTH_FIELD);
    public static final Field AM_PM = new Field("am pm", Calendar.AM_PM, AM_PM_FIELD);
    public static final Field HOUR1 = new Field("hour 1", -1, HOUR1_FIELD);
    public static final Field HOUR0 = new Field("hour", Calendar.HOUR, HOUR0_FIELD);
    public static final Field TIME_ZONE = new Field("time zone", -1, TIMEZONE_FIELD);

    static final Field[] RECORDED = {
        ERA,          YEAR,          MONTH,       DAY_OF_MONTH, HOUR_OF_DAY1, HOUR_OF_DAY0,
        MINUTE,       SECOND,        MILLISECOND, DAY_OF_WEEK,  DAY_OF_YEAR,  DAY_OF_WEEK_IN_MONTH,
        WEEK_OF_YEAR, WEEK_OF_MONTH, AM_PM,       HOUR1,        HOUR0,        TIME_ZONE};

    private final int calendarField;

    protected Field(String name, int calendarField) {
      super(name);
      this.calendarField = calendarField;
    }

    private Field(String name, int calendarField, int formatField) {
      super(name, FieldPosition.DATE_CODES + formatField);
      this.calendarField = calendarField;
    }

    public static Field ofCalendarField(int calendarField) {
      if (calendarField < 0 || calendarField >= Calendar.FIELD_COUNT)
        throw new IllegalArgumentException("Unknown Calendar constant " + calendarField);
      for (Field field : RECORDED)
        if (field.calendarField == calendarField)
          return field;
      return null;
    }

    public int getCalendarField() { return calendarField; }
  }

  protected Calendar calendar;
  protected NumberFormat numberFormat;

  protected DateFormat() {}

  public static final DateFormat getInstance() { return getDateTimeInstance(SHORT, SHORT); }

  public static final DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }

  public static final DateFormat getTimeInstance(int style) {
    return getTimeInstance(style, Locale.getDefault(Locale.Category.FORMAT));
  }

  public static final DateFormat getTimeInstance(int style, Locale locale) {
    return of(-1, checkStyle("time", style), locale);
  }

  public static final DateFormat getDateInstance() { return getDateInstance(DEFAULT); }

  public static final DateFormat getDateInstance(int style) {
    return getDateInstance(style, Locale.getDefault(Locale.Category.FORMAT));
  }

  public static final DateFormat getDateInstance(int style, Locale locale) {
    return of(checkStyle("date", style), -1, locale);
  }

  public static final DateFormat getDateTimeInstance() {
    return getDateTimeInstance(DEFAULT, DEFAULT);
  }

  public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
    return getDateTimeInstance(dateStyle, timeStyle, Locale.getDefault(Locale.Category.FORMAT));
  }

  public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
    checkStyle("time", timeStyle);
    return of(checkStyle("date", dateStyle), timeStyle, locale);
  }

  public static Locale[] getAvailableLocales() { return Locale.getAvailableLocales(); }

  private static DateFormat of(int dateStyle, int timeStyle, Locale locale) {
    return new SimpleDateFormat(getPattern(dateStyle, timeStyle, locale), locale);
  }

  /** A style of -1 omits that part. */
  static String getPattern(int dateStyle, int timeStyle, Locale locale) {
    String type = LocaleData.getCalendarType(locale);
    LocaleData data = LocaleData.isGregorian(type) ? LocaleData.forDates(locale)
                                                   : LocaleData.forCalendar(type, locale);
    return data.getPattern("text", dateStyle, timeStyle);
  }

  private static int checkStyle(String kind, int style) {
    if (style < FULL || style > SHORT)
      throw new IllegalArgumentException("Illegal " + kind + " style " + style);
    return style;
  }

  public final String format(Date date) {
    return format(date, new StringBuffer(), new FieldPosition(0)).toString();
  }

  public abstract StringBuffer format(Date date, StringBuffer out, FieldPosition position);

  @Override
  public final StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
    if (value instanceof Date date)
      return format(date, out, position);
    if (value instanceof Number number)
      return format(new Date(number.longValue()), out, position);
    throw new IllegalArgumentException("Cannot format given Object as a Date");
  }

  public abstract Date parse(String text, ParsePosition position);

  public Date parse(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Date date = parse(text, position);
    if (position.index == 0)
      throw new ParseException("Unparseable date: \"" + text + "\"", position.errorIndex);
    return date;
  }

  @Override
  public Object parseObject(String text, ParsePosition position) {
    return parse(text, position);
  }

  public Calendar getCalendar() { return calendar; }

  public void setCalendar(Calendar calendar) { this.calendar = calendar; }

  public NumberFormat getNumberFormat() { return numberFormat; }

  public void setNumberFormat(NumberFormat format) { numberFormat = format; }

  public TimeZone getTimeZone() { return calendar.getTimeZone(); }

  public void setTimeZone(TimeZone zone) { calendar.setTimeZone(zone); }

  public boolean isLenient() { return calendar.isLenient(); }

  public void setLenient(boolean lenient) { calendar.setLenient(lenient); }

  @Override
  @Cold
  public boolean equals(Object other) {
    return other instanceof DateFormat that && getClass() == that.getClass() &&
        calendar.getFirstDayOfWeek() == that.calendar.getFirstDayOfWeek() &&
        calendar.getMinimalDaysInFirstWeek() == that.calendar.getMinimalDaysInFirstWeek() &&
        calendar.isLenient() == that.calendar.isLenient() &&
        calendar.getTimeZone().equals(that.calendar.getTimeZone()) &&
        numberFormat.equals(that.numberFormat);
  }

  @Override
  public int hashCode() {
    return numberFormat.hashCode();
  }

  @Override
  public Object clone() {
    DateFormat copy = (DateFormat)super.clone();
    copy.calendar = calendar == null ? null : (Calendar)calendar.clone();
    copy.numberFormat = numberFormat == null ? null : (NumberFormat)numberFormat.clone();
    return copy;
  }
}
