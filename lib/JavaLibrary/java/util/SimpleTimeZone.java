package java.util;

import java.io.Serializable;
import mincc.CivilDays;
import mincc.TransitionRule;

/** A zone whose daylight saving time follows the same two rules in every year. */
public class SimpleTimeZone extends TimeZone {
  public static final int WALL_TIME = 0;
  public static final int STANDARD_TIME = 1;
  public static final int UTC_TIME = 2;

  static final int DAY_OF_MONTH_MODE = 1, WEEK_IN_MONTH_MODE = 2, ON_OR_AFTER_MODE = 3,
                   ON_OR_BEFORE_MODE = 4;

  /** A rule as the constructor's parameters give it. It is disabled if {@code day} is 0. */
  record Rule(int month, int day, int dayOfWeek, int time, int timeMode) implements Serializable {
    void check(String name) {
      if (day == 0)
        return;
      int weekday = Math.abs(dayOfWeek);
      if (month < 0 || month > 11)
        throw new IllegalArgumentException("Illegal " + name + " month " + month);
      if (time < 0 || time > GregorianDays.MILLIS_PER_DAY)
        throw new IllegalArgumentException("Illegal " + name + " time " + time);
      if (weekday > Calendar.SATURDAY)
        throw new IllegalArgumentException("Illegal " + name + " day of week " + weekday);
      if (dayOfWeek > 0 && Math.abs(day) > 5)
        throw new IllegalArgumentException("Illegal " + name + " day of week in month " + day);
      if (dayOfWeek <= 0 && (getShownDay() < 1 || getShownDay() > getMonthLength(month, 1)))
        throw new IllegalArgumentException("Illegal " + name + " day " + getShownDay());
    }

    int getShownDay() { return dayOfWeek < 0 ? Math.abs(day) : day; }

    long getInstant(long year, int rawOffset, int savings) {
      int weekday = dayOfWeek == 0 ? 0 : (Math.abs(dayOfWeek) + 5) % 7 + 1;
      int anchor = dayOfWeek <= 0 ? Math.abs(day) : day > 0 ? 7 * day - 6 : 7 * day + 6;
      long epochDay =
          new TransitionRule(month + 1, anchor, Integer.signum(day) * weekday, 0, 0, 0, 0)
              .getEpochDay(year);
      return epochDay * GregorianDays.MILLIS_PER_DAY + time -
          (timeMode == UTC_TIME ? 0 : rawOffset) - (timeMode == WALL_TIME ? savings : 0);
    }

    /** Returns the code that toString and the serialized form have for the kind of day. */
    int getMode() {
      return day == 0  ? 0
      : dayOfWeek == 0 ? DAY_OF_MONTH_MODE
      : dayOfWeek > 0  ? WEEK_IN_MONTH_MODE
      : day > 0        ? ON_OR_AFTER_MODE
                       : ON_OR_BEFORE_MODE;
    }

    String describe(String name) {
      return name + "Mode=" + getMode() + name + "Month=" + month + name + "Day=" + getShownDay() +
          name + "DayOfWeek=" + Math.abs(dayOfWeek) + name + "Time=" + time + name +
          "TimeMode=" + timeMode;
    }
  }

  private int rawOffset;
  int savings;
  int startYear;
  Rule start;
  Rule end;

  public SimpleTimeZone(int rawOffset, String id) { this(rawOffset, id, 0, 0, 0, 0, 0, 0, 0, 0); }

  public SimpleTimeZone(int rawOffset, String id, int startMonth, int startDay, int startDayOfWeek,
                        int startTime, int endMonth, int endDay, int endDayOfWeek, int endTime) {
    this(rawOffset, id, startMonth, startDay, startDayOfWeek, startTime, endMonth, endDay,
         endDayOfWeek, endTime, MILLIS_PER_HOUR);
  }

  public SimpleTimeZone(int rawOffset, String id, int startMonth, int startDay, int startDayOfWeek,
                        int startTime, int endMonth, int endDay, int endDayOfWeek, int endTime,
                        int savings) {
    this(rawOffset, id, startMonth, startDay, startDayOfWeek, startTime, WALL_TIME, endMonth,
         endDay, endDayOfWeek, endTime, WALL_TIME, savings);
  }

  public SimpleTimeZone(int rawOffset, String id, int startMonth, int startDay, int startDayOfWeek,
                        int startTime, int startTimeMode, int endMonth, int endDay,
                        int endDayOfWeek, int endTime, int endTimeMode, int savings) {
    setID(id);
    this.rawOffset = rawOffset;
    start = new Rule(startMonth, startDay, startDayOfWeek, startTime, startTimeMode);
    end = new Rule(endMonth, endDay, endDayOfWeek, endTime, endTimeMode);
    start.check("start");
    end.check("end");
    this.savings = checkSavings(savings);
  }

  public void setStartYear(int year) { startYear = year; }

  public void setStartRule(int month, int day, int dayOfWeek, int time) {
    start = new Rule(month, day, dayOfWeek, time, WALL_TIME);
    start.check("start");
  }

  public void setStartRule(int month, int day, int time) { setStartRule(month, day, 0, time); }

  public void setStartRule(int month, int day, int dayOfWeek, int time, boolean isAfter) {
    setStartRule(month, isAfter ? day : -day, -dayOfWeek, time);
  }

  public void setEndRule(int month, int day, int dayOfWeek, int time) {
    end = new Rule(month, day, dayOfWeek, time, WALL_TIME);
    end.check("end");
  }

  public void setEndRule(int month, int day, int time) { setEndRule(month, day, 0, time); }

  public void setEndRule(int month, int day, int dayOfWeek, int time, boolean isAfter) {
    setEndRule(month, isAfter ? day : -day, -dayOfWeek, time);
  }

  public int getOffset(long millis) {
    long year = CivilDays.findYear(Math.floorDiv(millis, 1000) + rawOffset / 1000);
    if (!hasRules() || year < startYear)
      return rawOffset;
    // A year near the end of the range of long is moved by a multiple of the 400-year cycle.
    long cycles = (year - 2000) / 400;
    long time = millis - cycles * 146_097 * GregorianDays.MILLIS_PER_DAY;
    long lastStart = findLatest(start, time, year - 400 * cycles, 0);
    return rawOffset +
        (lastStart > findLatest(end, time, year - 400 * cycles, savings) ? savings : 0);
  }

  private long findLatest(Rule rule, long limit, long year, int savingsBefore) {
    long candidateYear = year + 1;
    while (rule.getInstant(candidateYear, rawOffset, savingsBefore) > limit)
      candidateYear--;
    return rule.getInstant(candidateYear, rawOffset, savingsBefore);
  }

  public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
    if (era != GregorianCalendar.AD && era != GregorianCalendar.BC)
      throw new IllegalArgumentException("Illegal era " + era);
    long fullYear = era == GregorianCalendar.AD ? year : 1L - year;
    if (month < 0 || month > 11 || day < 1 || day > getMonthLength(month, fullYear) || millis < 0 ||
        millis >= GregorianDays.MILLIS_PER_DAY || dayOfWeek < 1 || dayOfWeek > 7)
      throw new IllegalArgumentException();
    long nearYear = Math.abs(fullYear) < 292_000_000 ? fullYear : 2800 + fullYear % 2800;
    long epochDay = GregorianDays.STANDARD.toEpochDay(nearYear, month, day);
    return getOffset(epochDay * GregorianDays.MILLIS_PER_DAY + millis - rawOffset);
  }

  public int getRawOffset() { return rawOffset; }

  public void setRawOffset(int offset) { rawOffset = offset; }

  public void setDSTSavings(int savings) { this.savings = checkSavings(savings); }

  public int getDSTSavings() { return hasRules() ? savings : 0; }

  public boolean useDaylightTime() { return hasRules(); }

  public boolean observesDaylightTime() { return useDaylightTime(); }

  public boolean inDaylightTime(Date date) { return getOffset(date.getTime()) != rawOffset; }

  public boolean hasSameRules(TimeZone other) {
    return other instanceof SimpleTimeZone that && rawOffset == that.rawOffset &&
        hasRules() == that.hasRules() &&
        (!hasRules() || savings == that.savings && startYear == that.startYear &&
                            start.equals(that.start) && end.equals(that.end));
  }

  public boolean equals(Object other) {
    return other instanceof SimpleTimeZone that && getID().equals(that.getID()) &&
        hasSameRules(that);
  }

  public int hashCode() { return 31 * getID().hashCode() + rawOffset; }

  public String toString() {
    return getClass().getName() + "[id=" + getID() + ",offset=" + rawOffset +
        ",dstSavings=" + savings + ",useDaylight=" + hasRules() + ",startYear=" + startYear +
        start.describe(",start") + end.describe(",end") + "]";
  }

  private boolean hasRules() { return start.day != 0 && end.day != 0; }

  private static int checkSavings(int savings) {
    if (savings <= 0)
      throw new IllegalArgumentException("Illegal daylight saving value: " + savings);
    return savings;
  }

  private static long getMonthLength(int month, long year) {
    return CivilDays.getMonthStart(12 * year + month + 1, true) -
        CivilDays.getMonthStart(12 * year + month, true);
  }
}
