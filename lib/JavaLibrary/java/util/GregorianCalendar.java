package java.util;

import static java.util.GregorianDays.MILLIS_PER_DAY;

import java.time.ZonedDateTime;
import mincc.CivilDays;
import mincc.Cold;

/** The calendar in common use, which is Julian before a date that a program may change. */
public class GregorianCalendar extends Calendar {
  public static final int BC = 0;
  public static final int AD = 1;

  private static final int HOUR_MILLIS = TimeZone.MILLIS_PER_HOUR;
  static final int[] MINIMA = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -13 * HOUR_MILLIS, 0};
  static final int[] LEAST_MAXIMA = {1,
                                     292_269_054,
                                     11,
                                     52,
                                     4,
                                     28,
                                     365,
                                     7,
                                     4,
                                     1,
                                     11,
                                     23,
                                     59,
                                     59,
                                     999,
                                     14 * HOUR_MILLIS,
                                     HOUR_MILLIS / 3};
  static final int[] MAXIMA = {1,
                               292_278_994,
                               11,
                               53,
                               6,
                               31,
                               366,
                               7,
                               6,
                               1,
                               11,
                               23,
                               59,
                               59,
                               999,
                               14 * HOUR_MILLIS,
                               2 * HOUR_MILLIS};

  private GregorianDays days = GregorianDays.STANDARD;
  private long gregorianChange = days.firstGregorianDay() * MILLIS_PER_DAY;

  public GregorianCalendar() { this(TimeZone.getDefault()); }

  public GregorianCalendar(TimeZone zone) { this(zone, Locale.getDefault(Locale.Category.FORMAT)); }

  public GregorianCalendar(Locale locale) { this(TimeZone.getDefault(), locale); }

  public GregorianCalendar(TimeZone zone, Locale locale) {
    super(zone, locale);
    setTimeInMillis(System.currentTimeMillis());
  }

  public GregorianCalendar(int year, int month, int date) { this(year, month, date, 0, 0, 0); }

  public GregorianCalendar(int year, int month, int date, int hour, int minute) {
    this(year, month, date, hour, minute, 0);
  }

  public GregorianCalendar(int year, int month, int date, int hour, int minute, int second) {
    set(year, month, date);
    set(AM_PM, hour >= 12 && hour <= 23 ? PM : AM);
    set(HOUR, hour - 12 * fields[AM_PM]);
    stamps[AM_PM] = stamps[HOUR] = COMPUTED;
    set(HOUR_OF_DAY, hour);
    set(MINUTE, minute);
    set(SECOND, second);
  }

  @Cold
  static Calendar ofDefaultZone(long millis) {
    Calendar calendar = new GregorianCalendar(TimeZone.getSharedDefault(), Locale.US);
    calendar.setTimeInMillis(millis);
    return calendar;
  }

  public static GregorianCalendar from(ZonedDateTime dateTime) {
    GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(dateTime.getZone()));
    calendar.useIsoRules();
    calendar.setTime(Date.from(dateTime.toInstant()));
    return calendar;
  }

  public ZonedDateTime toZonedDateTime() { return toInstant().atZone(getTimeZone().toZoneId()); }

  final void useIsoRules() {
    setGregorianChange(new Date(Long.MIN_VALUE));
    setFirstDayOfWeek(MONDAY);
    setMinimalDaysInFirstWeek(4);
  }

  public void setGregorianChange(Date date) {
    if (isTimeSet)
      complete();
    gregorianChange = date.getTime();
    days = new GregorianDays(Math.floorDiv(gregorianChange, MILLIS_PER_DAY) +
                             (gregorianChange == Long.MAX_VALUE ? 1 : 0));
  }

  public final Date getGregorianChange() { return new Date(gregorianChange); }

  public boolean isLeapYear(int year) {
    boolean isGregorian = days.isGregorian(CivilDays.getMonthStart(12L * year + MARCH, true) - 1);
    return year % 4 == 0 && (!isGregorian || year % 100 != 0 || year % 400 == 0);
  }

  public String getCalendarType() { return "gregory"; }

  /** Returns what the field YEAR adds to the year of the era. */
  int getYearOffset() { return 0; }

  public boolean equals(Object other) {
    return other instanceof GregorianCalendar that && super.equals(that) &&
        gregorianChange == that.gregorianChange;
  }

  public int hashCode() { return super.hashCode() ^ (int)days.firstGregorianDay(); }

  /** Days and longer units keep the time of day; hours and shorter ones are exact. */
  public void add(int field, int amount) {
    if (amount == 0)
      return;
    checkArithmeticField(field);
    switch (field) {
    case ERA -> set(ERA, Math.clamp((long)fields[ERA] + amount, BC, AD));
    case YEAR -> setMonths(getMonths() + 12L * amount);
    case MONTH -> setMonths(getMonths() + amount);
    case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH ->
      addLocalMillis(7L * amount * MILLIS_PER_DAY);
    case DATE, DAY_OF_YEAR, DAY_OF_WEEK -> addLocalMillis(amount * MILLIS_PER_DAY);
    case AM_PM -> addLocalMillis(amount * (MILLIS_PER_DAY / 2));
    case HOUR, HOUR_OF_DAY -> setTimeInMillis(time + (long)amount * HOUR_MILLIS);
    default ->
      setTimeInMillis(time + amount * (field == MINUTE ? 60_000L : field == SECOND ? 1000 : 1));
    }
  }

  public void roll(int field, boolean up) { roll(field, up ? 1 : -1); }

  public void roll(int field, int amount) {
    if (amount == 0)
      return;
    checkArithmeticField(field);
    long today = getEpochDay();
    long monthStart = days.getMonthStart(getMonths());
    long monthEnd = days.getMonthStart(getMonths() + 1) - 1;
    long year = Math.floorDiv(getMonths(), 12);
    switch (field) {
    case HOUR, HOUR_OF_DAY -> rollHour(field, amount);
    case MONTH -> setMonths(12 * year + wrap(fields[MONTH], amount, JANUARY, DECEMBER));
    case DATE -> setEpochDay(wrap(today, amount, monthStart, monthEnd));
    case DAY_OF_YEAR, DAY_OF_WEEK_IN_MONTH ->
      set(field, (int)wrap(fields[field], amount, 1, getActualMaximum(field)));
    case DAY_OF_WEEK -> {
      if (fields[WEEK_OF_YEAR] > 1 && fields[WEEK_OF_YEAR] < 52) {
        set(WEEK_OF_YEAR, fields[WEEK_OF_YEAR]);
        set(field, (int)wrap(fields[field], amount, SUNDAY, SATURDAY));
      } else {
        setEpochDay(wrap(today, amount, getWeekStart(today), getWeekStart(today) + 6));
      }
    }
    case WEEK_OF_MONTH -> {
      long week = wrap(fields[field], amount, 1, getWeek(monthEnd, monthStart));
      setEpochDay(Math.clamp(today + 7 * (week - fields[field]), monthStart, monthEnd));
    }
    case WEEK_OF_YEAR -> rollWeekOfYear(year, amount);
    default -> set(field, (int)wrap(fields[field], amount, getMinimum(field), getMaximum(field)));
    }
  }

  public int getMinimum(int field) { return MINIMA[field]; }

  public int getMaximum(int field) { return MAXIMA[field]; }

  public int getGreatestMinimum(int field) {
    return field == DATE
        ? days.getDayOfMonth(days.getMonthStart(days.getMonths(days.firstGregorianDay())))
        : MINIMA[field];
  }

  public int getLeastMaximum(int field) {
    if (field < YEAR || field > DAY_OF_WEEK_IN_MONTH)
      return LEAST_MAXIMA[field];
    Calendar copy = copyLeniently();
    copy.setTimeInMillis(gregorianChange);
    int after = copy.getActualMaximum(field);
    copy.setTimeInMillis(gregorianChange - 1);
    return Math.min(LEAST_MAXIMA[field], Math.min(after, copy.getActualMaximum(field)));
  }

  public int getActualMinimum(int field) {
    return field == DATE ? days.getDayOfMonth(days.getMonthStart(getNormalized().getMonths()))
                         : getMinimum(field);
  }

  public int getActualMaximum(int field) {
    GregorianCalendar current = getNormalized();
    long months = current.getMonths();
    long year = Math.floorDiv(months, 12);
    long monthStart = days.getMonthStart(months);
    long monthEnd = days.getMonthStart(months + 1) - 1;
    return switch (field) {
      case YEAR -> current.getMaximumYear();
      case MONTH -> Math.floorMod(days.getMonths(days.getYearStart(year + 1) - 1), 12);
      case DATE -> days.getDayOfMonth(monthEnd);
      case DAY_OF_YEAR -> (int)(days.getYearStart(year + 1) - days.getYearStart(year));
      case WEEK_OF_YEAR -> countWeeks(year);
      case WEEK_OF_MONTH -> getWeek(monthEnd, monthStart);
      case DAY_OF_WEEK_IN_MONTH ->
        (int)(GregorianDays.findOnOrBefore(monthEnd, current.fields[DAY_OF_WEEK]) - monthStart) /
                7 +
            1;
      default -> getMaximum(field);
    };
  }

  public final boolean isWeekDateSupported() { return true; }

  public int getWeekYear() {
    complete();
    return (int)findWeekYear(getEpochDay()) + getYearOffset();
  }

  public void setWeekDate(int weekYear, int week, int dayOfWeek) {
    if (dayOfWeek < SUNDAY || dayOfWeek > SATURDAY)
      throw new IllegalArgumentException("invalid dayOfWeek: " + dayOfWeek);
    if (!isLenient() && (week < 1 || week > countWeeks(weekYear - getYearOffset())))
      throw new IllegalArgumentException();
    setEpochDay(getDayInWeek(days.getYearStart(weekYear - getYearOffset()), week, dayOfWeek));
    clear(WEEK_OF_YEAR);
    clear(DAY_OF_WEEK);
    complete();
  }

  public int getWeeksInWeekYear() {
    return countWeeks(findWeekYear(getNormalized().getEpochDay()));
  }

  protected void computeFields() {
    TimeZone zone = getTimeZone();
    int daylightOffset = zone.getDaylightOffset(time);
    assignFields(zone.getOffset(time) - daylightOffset, daylightOffset);
    markComputed();
  }

  @Cold
  protected void computeTime() {
    int[] requested = fields.clone();
    if (!isLenient())
      checkFieldRanges();
    boolean usesHourOfDay = isSet(HOUR_OF_DAY) && stamps[HOUR_OF_DAY] >= getJointStamp(HOUR, AM_PM);
    long hour = usesHourOfDay ? fields[HOUR_OF_DAY] : fields[HOUR] + 12L * fields[AM_PM];
    long millisOfDay =
        ((hour * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
    long local = resolveDay(Math.floorDiv(millisOfDay, MILLIS_PER_DAY)) * MILLIS_PER_DAY +
                 Math.floorMod(millisOfDay, MILLIS_PER_DAY);
    time = local - applyOffsets(getTimeZone().findInstantWithOffsetOf(local));
    applyOffsets(time);
    assignFields(fields[ZONE_OFFSET], fields[DST_OFFSET]);
    if (!isLenient())
      checkFieldsUnchanged(requested);
    areFieldsSet = true;
  }

  /**
   * Sets the offsets that the program has not set to their values at {@code instant}. Returns the
   * sum.
   */
  private int applyOffsets(long instant) {
    int daylightOffset = getTimeZone().getDaylightOffset(instant);
    if (stamps[ZONE_OFFSET] <= COMPUTED)
      fields[ZONE_OFFSET] = getTimeZone().getOffset(instant) - daylightOffset;
    if (stamps[DST_OFFSET] <= COMPUTED)
      fields[DST_OFFSET] = daylightOffset;
    return fields[ZONE_OFFSET] + fields[DST_OFFSET];
  }

  private void assignFields(int zoneOffset, int daylightOffset) {
    long today = GregorianDays.getLocalDay(time, zoneOffset + daylightOffset);
    int millisOfDay = GregorianDays.getMillisOfDay(time, zoneOffset + daylightOffset);
    long months = days.getMonths(today);
    int year = (int)Math.floorDiv(months, 12);
    long monthStart = days.getMonthStart(months);
    fields[ERA] = year > 0 ? AD : BC;
    fields[YEAR] = (year > 0 ? year : 1 - year) + getYearOffset();
    fields[MONTH] = Math.floorMod(months, 12);
    fields[DATE] = days.getDayOfMonth(today);
    fields[DAY_OF_YEAR] = (int)(today - days.getYearStart(year)) + 1;
    fields[DAY_OF_WEEK] = GregorianDays.getDayOfWeek(today);
    fields[DAY_OF_WEEK_IN_MONTH] = (int)(today - monthStart) / 7 + 1;
    fields[WEEK_OF_MONTH] = getWeek(today, monthStart);
    fields[WEEK_OF_YEAR] = getWeek(today, days.getYearStart(findWeekYear(today)));
    fields[HOUR_OF_DAY] = millisOfDay / HOUR_MILLIS;
    fields[AM_PM] = fields[HOUR_OF_DAY] / 12;
    fields[HOUR] = fields[HOUR_OF_DAY] % 12;
    fields[MINUTE] = millisOfDay / 60_000 % 60;
    fields[SECOND] = millisOfDay / 1000 % 60;
    fields[MILLISECOND] = millisOfDay % 1000;
    fields[ZONE_OFFSET] = zoneOffset;
    fields[DST_OFFSET] = daylightOffset;
  }

  /** Returns the epoch day that the fields give, plus the days that the time of day carries. */
  private long resolveDay(long carriedDays) {
    if (isSet(ERA) && fields[ERA] != BC && fields[ERA] != AD)
      throw new IllegalArgumentException("Invalid era");
    long year = isSet(YEAR) ? (long)fields[YEAR] - getYearOffset() : 1970;
    year = isSet(ERA) && fields[ERA] == BC ? 1 - year : year;
    int dayField = selectDayField();
    long months = 12 * year + fields[MONTH];
    int dayOfWeek = isSet(DAY_OF_WEEK) ? fields[DAY_OF_WEEK] : getFirstDayOfWeek();
    if (dayField == DATE) {
      long day = isSet(DATE) ? fields[DATE] : 1;
      long epochDay = days.toEpochDay(year, fields[MONTH], day + carriedDays);
      if (!isLenient() && days.isGregorian(epochDay) &&
          epochDay != CivilDays.getMonthStart(months, true) + day + carriedDays - 1)
        throw new IllegalArgumentException("the specified date doesn't exist");
      return epochDay;
    }
    int ordinal = isSet(DAY_OF_WEEK_IN_MONTH) ? fields[DAY_OF_WEEK_IN_MONTH] : 1;
    return carriedDays + switch (dayField) {
      case DAY_OF_YEAR -> days.getYearStart(year) + fields[DAY_OF_YEAR] - 1;
      case WEEK_OF_YEAR -> getDayInWeek(days.getYearStart(year), fields[WEEK_OF_YEAR], dayOfWeek);
      case WEEK_OF_MONTH ->
        getDayInWeek(days.getMonthStart(months), fields[WEEK_OF_MONTH], dayOfWeek);
      default ->
        GregorianDays.findOnOrBefore(
            (ordinal >= 0 ? days.getMonthStart(months) : days.getMonthStart(months + 1) + 7) +
                7L * ordinal - 1,
            dayOfWeek);
    };
  }

  /** Returns the field that determines the day: that of the most recently set combination. */
  final int selectDayField() {
    int[] candidates = {DATE, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH, DAY_OF_YEAR, WEEK_OF_YEAR};
    int best = DATE;
    for (int field : candidates)
      if (getDayStamp(field) > getDayStamp(best) || getDayStamp(field) == getDayStamp(best) &&
                                                        getDayStamp(field) > COMPUTED &&
                                                        stamps[field] > stamps[best])
        best = field;
    if (getDayStamp(best) != UNSET)
      return best;
    for (int field : candidates)
      best = stamps[field] > stamps[best] ? field : best;
    return isSet(DAY_OF_WEEK) ? DAY_OF_WEEK_IN_MONTH : best;
  }

  private long getDayStamp(int field) {
    return field == DATE || field == DAY_OF_YEAR ? stamps[field]
                                                 : getJointStamp(field, DAY_OF_WEEK);
  }

  private long getJointStamp(int first, int second) {
    return isSet(first) && isSet(second) ? Math.max(stamps[first], stamps[second]) : UNSET;
  }

  final long getWeekStart(long epochDay) {
    return GregorianDays.findOnOrBefore(epochDay, getFirstDayOfWeek());
  }

  private long getFirstWeekStart(long periodStart) {
    return getWeekStart(periodStart + Math.clamp(getMinimalDaysInFirstWeek(), 1, 7) - 1);
  }

  final int getWeek(long epochDay, long periodStart) {
    return (int)Math.floorDiv(epochDay - getFirstWeekStart(periodStart), 7) + 1;
  }

  private long getDayInWeek(long periodStart, long week, int dayOfWeek) {
    return GregorianDays.findOnOrBefore(getFirstWeekStart(periodStart) + 6, dayOfWeek) +
        7 * (week - 1);
  }

  private long findWeekYear(long epochDay) {
    return days.getYear(getWeekStart(epochDay) + 7 - Math.clamp(getMinimalDaysInFirstWeek(), 1, 7));
  }

  private int countWeeks(long year) {
    return getWeek(getFirstWeekStart(days.getYearStart(year + 1)) - 1, days.getYearStart(year));
  }

  /** Returns the largest year of this era in which the other fields fit a long. */
  private int getMaximumYear() {
    Calendar limit = copyLeniently();
    limit.setTimeInMillis(fields[ERA] == AD ? Long.MAX_VALUE : Long.MIN_VALUE);
    int order = 0;
    for (int field : new int[] {DAY_OF_YEAR, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND})
      order = order != 0 ? order : Integer.compare(fields[field], limit.fields[field]);
    return limit.fields[YEAR] - getYearOffset() - (order == (fields[ERA] == AD ? 1 : -1) ? 1 : 0);
  }

  private GregorianCalendar getNormalized() {
    GregorianCalendar copy = (GregorianCalendar)copyLeniently();
    copy.complete();
    return copy;
  }

  private void checkArithmeticField(int field) {
    if (field < 0 || field >= ZONE_OFFSET)
      throw new IllegalArgumentException();
    complete();
  }

  private int getOffset() { return fields[ZONE_OFFSET] + fields[DST_OFFSET]; }

  final long getEpochDay() { return GregorianDays.getLocalDay(time, getOffset()); }

  /** Returns the month, counted from January of year 0. */
  private long getMonths() {
    long year = (long)fields[YEAR] - getYearOffset();
    return 12 * (fields[ERA] == AD ? year : 1 - year) + fields[MONTH];
  }

  /** Keeps the day of the month, or takes the last day of a shorter month. */
  private void setMonths(long months) {
    setDate(months, Math.min(fields[DATE], days.getDayOfMonth(days.getMonthStart(months + 1) - 1)));
  }

  private void setEpochDay(long epochDay) {
    setDate(days.getMonths(epochDay), days.getDayOfMonth(epochDay));
  }

  private void setDate(long months, int day) {
    int year = (int)Math.floorDiv(months, 12);
    set(ERA, year > 0 ? AD : BC);
    set((year > 0 ? year : 1 - year) + getYearOffset(), Math.floorMod(months, 12), day);
  }

  /** Adds {@code millis}, then cancels any change of the offset unless that alters the date. */
  private void addLocalMillis(long millis) {
    int offset = getOffset();
    long targetDay = GregorianDays.getLocalDay(time + millis, offset);
    setTimeInMillis(time + millis);
    int offsetChange = offset - getOffset();
    if (offsetChange == 0)
      return;
    setTimeInMillis(time + offsetChange);
    if (getEpochDay() != targetDay)
      setTimeInMillis(time - offsetChange);
  }

  private void rollHour(int field, int amount) {
    int hour = (int)wrap(fields[field], amount, 0, getMaximum(field));
    set(HOUR_OF_DAY, field == HOUR ? 12 * fields[AM_PM] + hour : hour);
    setTimeInMillis(copyLeniently().getTimeInMillis());
    // An hour that daylight saving time skips resolves to the next, which undoes a step back.
    if (amount < 0 && fields[field] != hour)
      rollHour(field, hour - fields[field] - 1);
  }

  /** Rolls among the days of {@code year} that have this day of the week. */
  private void rollWeekOfYear(long year, int amount) {
    long today = getEpochDay();
    long yearStart = days.getYearStart(year);
    long nextStart = days.getYearStart(year + 1);
    boolean isInOwnYear = findWeekYear(today) == year;
    long first = isInOwnYear ? Math.max(yearStart, getFirstWeekStart(yearStart)) : yearStart;
    long end = isInOwnYear ? Math.min(nextStart, getFirstWeekStart(nextStart)) : nextStart;
    long target = today + 7 * wrap(0, amount, -((today - first) / 7), (end - 1 - today) / 7);
    if (isInOwnYear)
      set(WEEK_OF_YEAR, getWeek(target, yearStart));
    else
      setEpochDay(target);
  }

  static long wrap(long value, int amount, long min, long max) {
    return min + Math.floorMod(value + amount - min, max - min + 1);
  }
}
