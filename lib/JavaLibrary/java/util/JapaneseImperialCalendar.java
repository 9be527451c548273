package java.util;

import mincc.Cold;
import mincc.LocaleData;
import mincc.Support;

/**
 * The proleptic Gregorian calendar with years that count from the start of each emperor's era. A
 * new era ends the year, for DAY_OF_YEAR and WEEK_OF_YEAR too. Era 0 has the years before 1868.
 */
final class JapaneseImperialCalendar extends Calendar {
  /**
   * The epoch days of the earliest instant, 1868-01-01, 1912-07-30, 1926-12-25, 1989-01-08 and
   * 2019-05-01.
   */
  private static final long[] ERA_STARTS = {
      Long.MIN_VALUE / GregorianDays.MILLIS_PER_DAY - 1, -37_255, -20_974, -15_713, 6_947, 18_017};
  private static final int CURRENT_ERA = 5;
  private static final int MIN_YEAR = -292_275_055, MAX_YEAR = 292_276_976;
  private static final GregorianDays DAYS = new GregorianDays(Long.MIN_VALUE);

  @Cold
  JapaneseImperialCalendar(TimeZone zone, Locale locale) {
    super(zone, locale);
    setTimeInMillis(System.currentTimeMillis());
  }

  public String getCalendarType() { return "japanese"; }

  public boolean equals(Object other) {
    return other instanceof JapaneseImperialCalendar && super.equals(other);
  }

  public String getDisplayName(int field, int style, Locale locale) {
    String name = super.getDisplayName(field, style, locale);
    return field == YEAR && get(YEAR) == 1 && get(ERA) > 0 ? findFirstYearName(style, locale)
                                                           : name;
  }

  public Map<String, Integer> getDisplayNames(int field, int style, Locale locale) {
    Map<String, Integer> values = super.getDisplayNames(field, style, locale);
    String name =
        field == YEAR ? findFirstYearName(style == ALL_STYLES ? LONG : style, locale) : null;
    return name != null ? new HashMap<>(Map.of(name, 1)) : values;
  }

  private String findFirstYearName(int style, Locale locale) {
    return style == LONG || style == LONG_STANDALONE
        ? LocaleData.forCalendar(getCalendarType(), locale).get("firstYear")
        : null;
  }

  @Cold
  protected void computeFields() {
    assignFields(createGregorian(time));
    markComputed();
  }

  @Cold
  protected void computeTime() {
    int[] requested = fields.clone();
    if (!isLenient())
      checkFieldRanges();
    if (isSet(ERA) && (fields[ERA] < 0 || fields[ERA] > CURRENT_ERA))
      throw new IllegalArgumentException("Invalid era");
    int era = isSet(ERA) ? fields[ERA] : CURRENT_ERA;
    int year = isSet(YEAR) ? fields[YEAR] : 1;
    GregorianCalendar gregorian = createGregorian(0);
    gregorian.copyPendingFields(this);
    gregorian.clear(ERA);
    if (isSet(ERA) || isSet(YEAR))
      gregorian.set(YEAR, year + getYearOffset(era));
    if (era > 0 && year == 1 && (isSet(ERA) || isSet(YEAR)))
      countFromEraStart(gregorian, ERA_STARTS[era]);
    time = gregorian.getTimeInMillis();
    assignFields(gregorian);
    if (!isLenient())
      checkFieldsUnchanged(requested);
    areFieldsSet = true;
  }

  /** Converts a pending day or week of the first year of an era to that of the Gregorian year. */
  private static void countFromEraStart(GregorianCalendar gregorian, long eraStart) {
    long yearStart = DAYS.getYearStart(DAYS.getYear(eraStart));
    int field = gregorian.selectDayField();
    if (field == DAY_OF_YEAR)
      gregorian.fields[field] += (int)(eraStart - yearStart);
    else if (field == WEEK_OF_YEAR)
      gregorian.fields[field] +=
          gregorian.getWeek(eraStart, yearStart) - gregorian.getWeek(eraStart, eraStart);
  }

  private void assignFields(GregorianCalendar gregorian) {
    fields = gregorian.fields.clone();
    long today = gregorian.getEpochDay();
    int era = fields[ERA] = findEra(today);
    fields[YEAR] = DAYS.getYear(today) - getYearOffset(era);
    fields[DAY_OF_YEAR] = (int)(today - findYearStart(today)) + 1;
    long decisiveDay =
        gregorian.getWeekStart(today) + 7 - Math.clamp(getMinimalDaysInFirstWeek(), 1, 7);
    fields[WEEK_OF_YEAR] = gregorian.getWeek(today, findYearStart(decisiveDay));
    fields[WEEK_OF_MONTH] =
        gregorian.getWeek(today, Math.max(today - fields[DATE] + 1, ERA_STARTS[era]));
  }

  @Cold
  public void add(int field, int amount) {
    if (amount == 0)
      return;
    if (field == ERA) {
      set(ERA, Math.clamp((long)get(ERA) + amount, 0, CURRENT_ERA));
    } else {
      GregorianCalendar gregorian = createGregorian(getTimeInMillis());
      gregorian.add(field, amount);
      setTimeInMillis(gregorian.getTimeInMillis());
    }
  }

  public void roll(int field, boolean up) { roll(field, up ? 1 : -1); }

  @Cold
  public void roll(int field, int amount) {
    if (amount == 0)
      return;
    complete();
    if (field == ERA || field == YEAR || field == DAY_OF_YEAR) {
      int value = (int)GregorianCalendar.wrap(fields[field], amount, getActualMinimum(field),
                                              getActualMaximum(field));
      set(field, value);
      return;
    }
    GregorianCalendar gregorian = createGregorian(time);
    if (field >= MONTH && field <= DATE || field == DAY_OF_WEEK_IN_MONTH)
      rejectEraChange(gregorian.getEpochDay(), "rolling", field);
    gregorian.roll(field, amount);
    setTimeInMillis(gregorian.getTimeInMillis());
  }

  /** Exits with an error if the year of {@code epochDay} is the first or the last of an era. */
  private static void rejectEraChange(long epochDay, String operation, int field) {
    if (findEra(findYearStart(epochDay) - 1) != findEra(findYearEnd(epochDay) + 1))
      Support.unsupported(operation + " " + getFieldName(field) +
                          " in the first or last year of a Japanese era");
  }

  public int getMinimum(int field) {
    return field == YEAR ? MIN_YEAR : GregorianCalendar.MINIMA[field];
  }

  public int getGreatestMinimum(int field) { return field == YEAR ? 1 : getMinimum(field); }

  public int getLeastMaximum(int field) {
    return switch (field) {
      case ERA -> CURRENT_ERA;
      case YEAR -> 14;
      case MONTH, WEEK_OF_YEAR -> 0;
      case DAY_OF_YEAR -> 7;
      default -> GregorianCalendar.LEAST_MAXIMA[field];
    };
  }

  public int getMaximum(int field) {
    return field == ERA ? CURRENT_ERA : field == YEAR ? MAX_YEAR : GregorianCalendar.MAXIMA[field];
  }

  @Cold
  public int getActualMinimum(int field) {
    long today = createGregorian(copyLeniently().getTimeInMillis()).getEpochDay();
    int era = findEra(today);
    if (field == WEEK_OF_YEAR)
      Support.unsupported("the minimum of WEEK_OF_YEAR in the Japanese calendar");
    long yearStart = findYearStart(today);
    return switch (field) {
      case YEAR -> (era == 0 ? MIN_YEAR : 1) + (isEarlierInYear(today, ERA_STARTS[era]) ? 1 : 0);
      case MONTH ->
        Math.floorMod(DAYS.getMonths(yearStart), 12) +
            (DAYS.getDayOfMonth(today) < DAYS.getDayOfMonth(yearStart) ? 1 : 0);
      default -> getMinimum(field);
    };
  }

  @Cold
  public int getActualMaximum(int field) {
    GregorianCalendar gregorian = createGregorian(copyLeniently().getTimeInMillis());
    long today = gregorian.getEpochDay(), yearStart = findYearStart(today);
    long yearEnd = findYearEnd(today);
    int era = findEra(today);
    if (field == WEEK_OF_MONTH)
      rejectEraChange(today, "the maximum of", field);
    return switch (field) {
      case ERA -> CURRENT_ERA;
      case YEAR ->
        era == CURRENT_ERA ? gregorian.getActualMaximum(YEAR) - getYearOffset(era)
                           : DAYS.getYear(ERA_STARTS[era + 1]) - getYearOffset(era) -
                                 (isEarlierInYear(today, ERA_STARTS[era + 1]) ? 0 : 1);
      case MONTH -> Math.floorMod(DAYS.getMonths(yearEnd), 12);
      case DAY_OF_YEAR -> (int)(yearEnd - yearStart) + 1;
      case WEEK_OF_YEAR ->
        gregorian.getWeek(yearEnd, yearStart) - gregorian.getWeek(yearEnd, yearEnd + 1);
      default -> gregorian.getActualMaximum(field);
    };
  }

  /** Returns a lenient calendar with this one's zone and definition of weeks. */
  private GregorianCalendar createGregorian(long millis) {
    GregorianCalendar gregorian = new GregorianCalendar(getTimeZone(), Locale.ROOT);
    gregorian.useIsoRules();
    gregorian.copyWeekDefinition(this);
    gregorian.setTimeInMillis(millis);
    return gregorian;
  }

  private static int findEra(long epochDay) {
    int era = CURRENT_ERA;
    while (era > 0 && epochDay < ERA_STARTS[era])
      era--;
    return era;
  }

  /** Returns the Gregorian year minus the year of {@code era}. */
  private static int getYearOffset(int era) {
    return era == 0 ? 0 : DAYS.getYear(ERA_STARTS[era]) - 1;
  }

  private static long findYearStart(long epochDay) {
    return Math.max(DAYS.getYearStart(DAYS.getYear(epochDay)), ERA_STARTS[findEra(epochDay)]);
  }

  private static long findYearEnd(long epochDay) {
    long nextYear = DAYS.getYearStart(DAYS.getYear(epochDay) + 1L);
    int era = findEra(epochDay);
    return (era == CURRENT_ERA ? nextYear : Math.min(nextYear, ERA_STARTS[era + 1])) - 1;
  }

  /** Compares two epoch days by their months and days of the month. */
  private static boolean isEarlierInYear(long first, long second) {
    int monthDifference =
        Math.floorMod(DAYS.getMonths(first), 12) - Math.floorMod(DAYS.getMonths(second), 12);
    return monthDifference != 0 ? monthDifference < 0
                                : DAYS.getDayOfMonth(first) < DAYS.getDayOfMonth(second);
  }
}
