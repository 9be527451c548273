package mincc;

/**
 * A change of offset that recurs each year. Offsets and times are in seconds.
 *
 * @param day the day of {@code month} (1 to 12), or if negative, counted back from its end
 * @param dayOfWeek 0 for exactly that day, 1 to 7 for the first such weekday on or after it, and
 *     -1 to -7 for the last one on or before it
 * @param time the time of day on a clock that is {@code clockOffset} ahead of UTC
 */
public record TransitionRule(int month, int day, int dayOfWeek, int time, int clockOffset,
                             int offsetBefore, int offsetAfter) {
  public long getEpochSecond(long year) {
    return getEpochDay(year) * DateTimeSupport.SECONDS_PER_DAY + time - clockOffset;
  }

  public long getEpochDay(long year) {
    long months = 12 * year + month;
    long epochDay = day < 0 ? CivilDays.getMonthStart(months, true) + day
                            : CivilDays.getMonthStart(months - 1, true) + day - 1;
    int distance = Math.abs(dayOfWeek) - CivilDays.getDayOfWeek(epochDay);
    int direction = Integer.signum(dayOfWeek);
    return epochDay + direction * Math.floorMod(direction * distance, 7);
  }
}
