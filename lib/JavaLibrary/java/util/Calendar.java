package java.util;

import java.io.Serializable;
import java.time.Instant;
import mincc.Checks;
import mincc.Cold;
import mincc.Internal;
import mincc.LocaleData;
import mincc.Machine;
import mincc.TemporalFormattable;

/**
 * An instant and its fields in a time zone. Either is computed from the other when it is next read.
 * Where the fields that have been set conflict, the most recent ones decide.
 */
public abstract class Calendar
    implements Serializable, Cloneable, Comparable<Calendar>, TemporalFormattable {
  public static final int ERA = 0;
  public static final int YEAR = 1;
  public static final int MONTH = 2;
  public static final int WEEK_OF_YEAR = 3;
  public static final int WEEK_OF_MONTH = 4;
  public static final int DATE = 5;
  public static final int DAY_OF_MONTH = DATE;
  public static final int DAY_OF_YEAR = 6;
  public static final int DAY_OF_WEEK = 7;
  public static final int DAY_OF_WEEK_IN_MONTH = 8;
  public static final int AM_PM = 9;
  public static final int HOUR = 10;
  public static final int HOUR_OF_DAY = 11;
  public static final int MINUTE = 12;
  public static final int SECOND = 13;
  public static final int MILLISECOND = 14;
  public static final int ZONE_OFFSET = 15;
  public static final int DST_OFFSET = 16;
  public static final int FIELD_COUNT = 17;

  public static final int SUNDAY = 1;
  public static final int MONDAY = 2;
  public static final int TUESDAY = 3;
  public static final int WEDNESDAY = 4;
  public static final int THURSDAY = 5;
  public static final int FRIDAY = 6;
  public static final int SATURDAY = 7;

  public static final int JANUARY = 0;
  public static final int FEBRUARY = 1;
  public static final int MARCH = 2;
  public static final int APRIL = 3;
  public static final int MAY = 4;
  public static final int JUNE = 5;
  public static final int JULY = 6;
  public static final int AUGUST = 7;
  public static final int SEPTEMBER = 8;
  public static final int OCTOBER = 9;
  public static final int NOVEMBER = 10;
  public static final int DECEMBER = 11;
  public static final int UNDECIMBER = 12;

  public static final int AM = 0;
  public static final int PM = 1;

  public static final int ALL_STYLES = 0;
  public static final int SHORT = 1;
  public static final int LONG = 2;
  public static final int NARROW_FORMAT = 4;
  public static final int SHORT_FORMAT = SHORT;
  public static final int LONG_FORMAT = LONG;
  public static final int SHORT_STANDALONE = 0x8000 | SHORT;
  public static final int LONG_STANDALONE = 0x8000 | LONG;
  public static final int NARROW_STANDALONE = 0x8000 | NARROW_FORMAT;

  // The stamp of a field is one of these, or a larger number that grows with each call of set.
  static final int UNSET = 0;
  static final int COMPUTED = 1;

  private static final String FIELD_NAMES =
      "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK "
      + "DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET "
      + "DST_OFFSET ";

  protected int[] fields = new int[FIELD_COUNT];
  protected boolean[] isSet = new boolean[FIELD_COUNT];
  protected long time;
  protected boolean isTimeSet;
  protected boolean areFieldsSet;

  long[] stamps = new long[FIELD_COUNT];
  private long lastStamp = COMPUTED;
  /** False if every stamp is COMPUTED. */
  private boolean hasPendingStamps = true;
  private TimeZone zone;
  private boolean lenient = true;
  private int firstDayOfWeek;
  private int minimalDaysInFirstWeek;

  /** Collects the properties of a calendar, and builds it. */
  public static class Builder {
    /** Holds the fields, the zone, the leniency and the definition of weeks. */
    private final GregorianCalendar state =
        new GregorianCalendar(TimeZone.getDefault(), Locale.ROOT);
    private Long instant;
    private boolean hasFields;
    private Integer weekYear;
    private long weekYearStamp;
    private boolean hasWeekDefinition;
    private String type;
    private Locale locale = Locale.getDefault(Locale.Category.FORMAT);

    public Builder() { state.clear(); }

    public Builder setInstant(long instant) {
      if (hasFields)
        throw new IllegalStateException();
      this.instant = instant;
      return this;
    }

    public Builder setInstant(Date instant) { return setInstant(instant.getTime()); }

    public Builder set(int field, int value) {
      if (field < 0 || field >= FIELD_COUNT)
        throw new IllegalArgumentException("field is invalid");
      if (instant != null)
        throw new IllegalStateException("instant has been set");
      hasFields = true;
      state.set(field, value);
      return this;
    }

    public Builder setFields(int... pairs) {
      if (pairs.length % 2 != 0)
        throw new IllegalArgumentException();
      for (int i = 0; i < pairs.length; i += 2)
        set(pairs[i], pairs[i + 1]);
      return this;
    }

    public Builder setDate(int year, int month, int day) {
      return setFields(YEAR, year, MONTH, month, DATE, day);
    }

    public Builder setTimeOfDay(int hour, int minute, int second) {
      return setTimeOfDay(hour, minute, second, 0);
    }

    public Builder setTimeOfDay(int hour, int minute, int second, int millis) {
      return setFields(HOUR_OF_DAY, hour, MINUTE, minute, SECOND, second, MILLISECOND, millis);
    }

    public Builder setWeekDate(int weekYear, int week, int dayOfWeek) {
      setFields(WEEK_OF_YEAR, week, DAY_OF_WEEK, dayOfWeek);
      this.weekYear = weekYear;
      weekYearStamp = state.stamps[DAY_OF_WEEK];
      return this;
    }

    public Builder setTimeZone(TimeZone zone) {
      state.setTimeZone(Checks.requireNonNull(zone));
      return this;
    }

    public Builder setLenient(boolean lenient) {
      state.setLenient(lenient);
      return this;
    }

    public Builder setCalendarType(String type) {
      String name = type.equals("gregorian") ? "gregory" : type;
      if (!name.equals("gregory") && !name.equals("iso8601") && LocaleData.isGregorian(name))
        throw new IllegalArgumentException("unknown calendar type: " + type);
      if (this.type != null && !this.type.equals(name))
        throw new IllegalStateException("calendar type override");
      this.type = name;
      return this;
    }

    public Builder setLocale(Locale locale) {
      this.locale = Checks.requireNonNull(locale);
      return this;
    }

    public Builder setWeekDefinition(int firstDay, int minimalDays) {
      if (firstDay < 1 || firstDay > 7 || minimalDays < 1 || minimalDays > 7)
        throw new IllegalArgumentException();
      state.setFirstDayOfWeek(firstDay);
      state.setMinimalDaysInFirstWeek(minimalDays);
      hasWeekDefinition = true;
      return this;
    }

    public Calendar build() {
      String actualType = type != null ? type : LocaleData.getCalendarType(locale);
      Calendar calendar = create(actualType, (TimeZone)state.getTimeZone().clone(), locale);
      calendar.copyPendingFields(state);
      calendar.lenient = state.isLenient();
      if (hasWeekDefinition && !actualType.equals("iso8601"))
        calendar.copyWeekDefinition(state);
      boolean usesWeekDate = weekYear != null && weekYearStamp > state.stamps[YEAR];
      if (usesWeekDate && !calendar.isWeekDateSupported())
        throw new IllegalArgumentException("week date is unsupported by " + actualType);
      if (instant != null)
        calendar.setTimeInMillis(instant);
      else if (usesWeekDate)
        calendar.setWeekDate(weekYear, state.fields[WEEK_OF_YEAR], state.fields[DAY_OF_WEEK]);
      if (instant != null || hasFields)
        calendar.complete();
      return calendar;
    }
  }

  protected Calendar() { this(TimeZone.getDefault(), Locale.getDefault(Locale.Category.FORMAT)); }

  protected Calendar(TimeZone zone, Locale locale) {
    this.zone = zone;
    setWeekDefinition(locale);
  }

  public static Calendar getInstance() { return getInstance(TimeZone.getDefault()); }

  public static Calendar getInstance(TimeZone zone) {
    return getInstance(zone, Locale.getDefault(Locale.Category.FORMAT));
  }

  public static Calendar getInstance(Locale locale) {
    return getInstance(TimeZone.getDefault(), locale);
  }

  public static Calendar getInstance(TimeZone zone, Locale locale) {
    return create(LocaleData.getCalendarType(locale), zone, locale);
  }

  static Calendar create(String type, TimeZone zone, Locale locale) {
    if (!LocaleData.isGregorian(type))
      return type.equals("buddhist") ? new BuddhistCalendar(zone, locale)
                                     : new JapaneseImperialCalendar(zone, locale);
    GregorianCalendar calendar = new GregorianCalendar(zone, locale);
    if (type.equals("iso8601"))
      calendar.useIsoRules();
    return calendar;
  }

  public static Locale[] getAvailableLocales() { return Locale.getAvailableLocales(); }

  protected abstract void computeTime();

  protected abstract void computeFields();

  public final Date getTime() { return new Date(getTimeInMillis()); }

  public final void setTime(Date date) {
    setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
  }

  public final Instant toInstant() { return Instant.ofEpochMilli(getTimeInMillis()); }

  public long getTimeInMillis() {
    if (!isTimeSet)
      updateTime();
    return time;
  }

  public void setTimeInMillis(long millis) {
    time = millis;
    isTimeSet = true;
    areFieldsSet = false;
    computeFields();
    areFieldsSet = true;
  }

  public int get(int field) {
    complete();
    return fields[field];
  }

  protected final int internalGet(int field) { return fields[field]; }

  public void set(int field, int value) {
    if (isTimeSet && areFieldsSet)
      complete();
    fields[field] = value;
    isSet[field] = true;
    stamps[field] = ++lastStamp;
    hasPendingStamps = true;
    isTimeSet = areFieldsSet = false;
  }

  public final void set(int year, int month, int date) {
    set(YEAR, year);
    set(MONTH, month);
    set(DATE, date);
  }

  public final void set(int year, int month, int date, int hour, int minute) {
    set(year, month, date);
    set(HOUR_OF_DAY, hour);
    set(MINUTE, minute);
  }

  public final void set(int year, int month, int date, int hour, int minute, int second) {
    set(year, month, date, hour, minute);
    set(SECOND, second);
  }

  public final void clear() {
    for (int field = 0; field < FIELD_COUNT; field++)
      clear(field);
  }

  public final void clear(int field) {
    fields[field] = 0;
    stamps[field] = UNSET;
    hasPendingStamps = true;
    isSet[field] = isTimeSet = areFieldsSet = false;
  }

  public final boolean isSet(int field) { return stamps[field] != UNSET; }

  public String getDisplayName(int field, int style, Locale locale) {
    String[] names = getNames(field, style, SHORT, locale);
    return names == null ? null : names[field == DAY_OF_WEEK ? (get(field) + 5) % 7 : get(field)];
  }

  public Map<String, Integer> getDisplayNames(int field, int style, Locale locale) {
    if (getNames(field, style, ALL_STYLES, locale) == null)
      return null;
    Map<String, Integer> values =
        new TreeMap<>((first, second)
                          -> first.length() != second.length() ? second.length() - first.length()
                                                               : first.compareTo(second));
    int[] styles = {
        SHORT, LONG, NARROW_FORMAT, SHORT_STANDALONE, LONG_STANDALONE, NARROW_STANDALONE};
    for (int each : style == ALL_STYLES ? styles : new int[] {style}) {
      String[] names = getNames(field, each, SHORT, locale);
      // Names that do not identify a value, such as the initials of months, are left out.
      if (field == AM_PM || new HashSet<>(Arrays.asList(names)).size() == names.length)
        for (int i = 0; i < names.length; i++)
          values.put(names[i], field == DAY_OF_WEEK ? (i + 1) % 7 + 1 : i);
    }
    return values.isEmpty() ? null : values;
  }

  protected void complete() {
    if (!isTimeSet)
      updateTime();
    if (!areFieldsSet)
      computeFields();
    areFieldsSet = true;
    if (hasPendingStamps)
      markComputed();
  }

  public String getCalendarType() { return getClass().getName(); }

  public abstract void add(int field, int amount);

  public abstract void roll(int field, boolean up);

  public void roll(int field, int amount) {
    for (int count = amount; count != 0; count -= Integer.signum(amount))
      roll(field, amount > 0);
  }

  public void setTimeZone(TimeZone zone) {
    this.zone = zone;
    areFieldsSet = false;
  }

  public TimeZone getTimeZone() { return zone; }

  public void setLenient(boolean lenient) { this.lenient = lenient; }

  public boolean isLenient() { return lenient; }

  public void setFirstDayOfWeek(int day) {
    firstDayOfWeek = day;
    updateWeekFields();
  }

  public int getFirstDayOfWeek() { return firstDayOfWeek; }

  public void setMinimalDaysInFirstWeek(int count) {
    minimalDaysInFirstWeek = count;
    updateWeekFields();
  }

  public int getMinimalDaysInFirstWeek() { return minimalDaysInFirstWeek; }

  public boolean isWeekDateSupported() { return false; }

  public int getWeekYear() { throw new UnsupportedOperationException(); }

  public void setWeekDate(int weekYear, int week, int dayOfWeek) {
    throw new UnsupportedOperationException();
  }

  public int getWeeksInWeekYear() { throw new UnsupportedOperationException(); }

  public abstract int getMinimum(int field);

  public abstract int getMaximum(int field);

  public abstract int getGreatestMinimum(int field);

  public abstract int getLeastMaximum(int field);

  public int getActualMinimum(int field) {
    return findLimit(field, getGreatestMinimum(field), getMinimum(field));
  }

  public int getActualMaximum(int field) {
    return findLimit(field, getLeastMaximum(field), getMaximum(field));
  }

  public boolean before(Object other) {
    return other instanceof Calendar that && compareTo(that) < 0;
  }

  public boolean after(Object other) {
    return other instanceof Calendar that && compareTo(that) > 0;
  }

  public int compareTo(Calendar other) { return Long.compare(peekMillis(), other.peekMillis()); }

  @Cold
  public boolean equals(Object other) {
    return other instanceof Calendar that && peekMillis() == that.peekMillis() &&
        lenient == that.lenient && firstDayOfWeek == that.firstDayOfWeek &&
        minimalDaysInFirstWeek == that.minimalDaysInFirstWeek && zone.equals(that.zone);
  }

  public int hashCode() {
    return Long.hashCode(peekMillis()) ^ ((lenient ? 1 : 0) | firstDayOfWeek << 1 |
                                          minimalDaysInFirstWeek << 4 | zone.hashCode() << 7);
  }

  public Object clone() {
    Calendar copy = (Calendar)Machine.copy(this);
    copy.fields = fields.clone();
    copy.isSet = isSet.clone();
    copy.stamps = stamps.clone();
    copy.zone = (TimeZone)zone.clone();
    return copy;
  }

  @Cold
  public String toString() {
    boolean areAllSet = areFieldsSet;
    String values = "";
    for (int field = 0; field < FIELD_COUNT; field++) {
      values += "," + getFieldName(field) + "=" + (isSet(field) ? "" + fields[field] : "?");
      areAllSet &= isSet(field);
    }
    return getClass().getName() + "[time=" + (isTimeSet ? "" + time : "?") +
        ",areFieldsSet=" + areFieldsSet + ",areAllFieldsSet=" + areAllSet +
        ",lenient=" + lenient + ",zone=" + zone + ",firstDayOfWeek=" + firstDayOfWeek +
        ",minimalDaysInFirstWeek=" + minimalDaysInFirstWeek + values + "]";
  }

  @Internal
  public String formatTimeField(char field, Locale locale) {
    return new CalendarFormat(copyLeniently(), locale).format(field);
  }

  static String getFieldName(int field) { return LocaleData.split(FIELD_NAMES, ' ')[field]; }

  final void markComputed() {
    hasPendingStamps = false;
    for (int field = 0; field < FIELD_COUNT; field++) {
      stamps[field] = COMPUTED;
      isSet[field] = true;
    }
  }

  /** Discards the time, and takes the fields of {@code source} with their stamps. */
  final void copyPendingFields(Calendar source) {
    fields = source.fields.clone();
    isSet = source.isSet.clone();
    stamps = source.stamps.clone();
    lastStamp = source.lastStamp;
    hasPendingStamps = true;
    isTimeSet = areFieldsSet = false;
  }

  final void copyWeekDefinition(Calendar source) {
    firstDayOfWeek = source.firstDayOfWeek;
    minimalDaysInFirstWeek = source.minimalDaysInFirstWeek;
  }

  /** Throws unless each field that the program has set is within the limits of this calendar. */
  final void checkFieldRanges() {
    for (int field = 0; field < FIELD_COUNT; field++)
      if (stamps[field] > COMPUTED &&
          (fields[field] < getMinimum(field) || fields[field] > getMaximum(field)))
        throw new IllegalArgumentException(getFieldName(field));
  }

  /**
   * Restores {@code requested} and throws if normalisation changed a field that the program set.
   */
  final void checkFieldsUnchanged(int[] requested) {
    for (int field = 0; field < FIELD_COUNT; field++) {
      if (stamps[field] > COMPUTED && fields[field] != requested[field]) {
        String change = requested[field] + " -> " + fields[field];
        fields = requested;
        throw new IllegalArgumentException(getFieldName(field) + ": " + change);
      }
    }
  }

  final Calendar copyLeniently() {
    Calendar copy = (Calendar)clone();
    copy.lenient = true;
    return copy;
  }

  /** Returns the time without normalising the fields. */
  private long peekMillis() { return isTimeSet ? time : copyLeniently().getTimeInMillis(); }

  private void updateTime() {
    computeTime();
    isTimeSet = true;
  }

  @Cold
  private void setWeekDefinition(Locale locale) {
    String week = LocaleData.forRegion(locale).get("week");
    firstDayOfWeek = week.charAt(0) - '0';
    minimalDaysInFirstWeek = week.charAt(1) - '0';
  }

  /** Recomputes the numbers of weeks, unless the program has set them. */
  private void updateWeekFields() {
    if (stamps[WEEK_OF_MONTH] != COMPUTED && stamps[WEEK_OF_YEAR] != COMPUTED)
      return;
    Calendar copy = copyLeniently();
    copy.clear(WEEK_OF_MONTH);
    copy.clear(WEEK_OF_YEAR);
    for (int field = WEEK_OF_YEAR; field <= WEEK_OF_MONTH; field++)
      if (stamps[field] == COMPUTED)
        fields[field] = copy.get(field);
  }

  /** Returns the last value from {@code start} to {@code limit} that {@code field} can hold. */
  private int findLimit(int field, int start, int limit) {
    Calendar copy = copyLeniently();
    if (limit > start && (field == WEEK_OF_YEAR || field == WEEK_OF_MONTH))
      copy.set(DAY_OF_WEEK, firstDayOfWeek);
    int step = Integer.compare(limit, start);
    int value = start;
    for (; value != limit; value += step) {
      copy.set(field, value + step);
      if (copy.get(field) != value + step)
        break;
    }
    return value;
  }

  /** Returns null for a field without names. Monday is the first day. */
  private String[] getNames(int field, int style, int minStyle, Locale locale) {
    int length = style & ~0x8000;
    if (field < 0 || field >= FIELD_COUNT || length < minStyle || length > NARROW_FORMAT ||
        length == 3)
      throw new IllegalArgumentException();
    LocaleData data = LocaleData.forDates(locale);
    int textStyle = length == LONG ? 0 : length == NARROW_FORMAT ? 4 : 2;
    if (field == ERA && !LocaleData.isGregorian(getCalendarType()))
      return LocaleData.forCalendar(getCalendarType(), locale).getList("era" + length);
    if (field == ERA)
      return data.getNames("era", style == LONG ? 2 : textStyle);
    if (field == AM_PM)
      return data.getNames("ampm", Math.max(textStyle, 2));
    if (field == MONTH || field == DAY_OF_WEEK)
      return data.getNames(field == MONTH ? "month" : "day", textStyle + (style == length ? 0 : 1));
    return null;
  }
}
