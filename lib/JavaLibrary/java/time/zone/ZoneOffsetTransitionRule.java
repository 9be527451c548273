package java.time.zone;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Objects;
import mincc.DateTimeSupport;
import mincc.TransitionRule;

/** A transition that recurs each year. */
public final class ZoneOffsetTransitionRule implements Serializable {
  /** The clock that a rule's time of day refers to. */
  public enum TimeDefinition {
    UTC,
    WALL,
    STANDARD;

    public LocalDateTime createDateTime(LocalDateTime dateTime, ZoneOffset standard,
                                        ZoneOffset wall) {
      return this == WALL
          ? dateTime
          : dateTime.plusSeconds(wall.getTotalSeconds() - getOffset(standard, wall));
    }

    private int getOffset(ZoneOffset standard, ZoneOffset wall) {
      return this == UTC ? 0 : (this == WALL ? wall : standard).getTotalSeconds();
    }
  }

  private final TransitionRule rule;
  private final TimeDefinition definition;
  private final ZoneOffset standard;

  private ZoneOffsetTransitionRule(TransitionRule rule, TimeDefinition definition,
                                   ZoneOffset standard) {
    this.rule = rule;
    this.definition = definition;
    this.standard = standard;
  }

  static ZoneOffsetTransitionRule ofWallRule(TransitionRule rule, ZoneOffset standard) {
    return new ZoneOffsetTransitionRule(rule, TimeDefinition.WALL, standard);
  }

  public static ZoneOffsetTransitionRule of(Month month, int day, DayOfWeek dayOfWeek,
                                            LocalTime time, boolean isEndOfDay,
                                            TimeDefinition definition, ZoneOffset standard,
                                            ZoneOffset before, ZoneOffset after) {
    int weekday = dayOfWeek == null ? 0 : Integer.signum(day) * dayOfWeek.getValue();
    int second = time.toSecondOfDay() + (isEndOfDay ? DateTimeSupport.SECONDS_PER_DAY : 0);
    TransitionRule rule = new TransitionRule(
        month.getValue(), day, weekday, second,
        definition.getOffset(Objects.requireNonNull(standard, "standardOffset"), before),
        before.getTotalSeconds(), after.getTotalSeconds());
    if (day < -28 || day > 31 || day == 0)
      throw new IllegalArgumentException(
          "Day of month indicator must be between -28 and 31 inclusive excluding zero");
    if (isEndOfDay && !time.equals(LocalTime.MIDNIGHT))
      throw new IllegalArgumentException("Time must be midnight when end of day flag is true");
    if (time.getNano() != 0)
      throw new IllegalArgumentException("Time's nano-of-second must be zero");
    return new ZoneOffsetTransitionRule(rule, definition, standard);
  }

  TransitionRule toRule() { return rule; }

  public Month getMonth() { return Month.of(rule.month()); }

  public int getDayOfMonthIndicator() { return rule.day(); }

  public DayOfWeek getDayOfWeek() {
    return rule.dayOfWeek() == 0 ? null : DayOfWeek.of(Math.abs(rule.dayOfWeek()));
  }

  public LocalTime getLocalTime() { return LocalTime.MIDNIGHT.plusSeconds(rule.time()); }

  public boolean isMidnightEndOfDay() { return rule.time() == DateTimeSupport.SECONDS_PER_DAY; }

  public TimeDefinition getTimeDefinition() { return definition; }

  public ZoneOffset getStandardOffset() { return standard; }

  public ZoneOffset getOffsetBefore() { return ZoneOffset.ofTotalSeconds(rule.offsetBefore()); }

  public ZoneOffset getOffsetAfter() { return ZoneOffset.ofTotalSeconds(rule.offsetAfter()); }

  public ZoneOffsetTransition createTransition(int year) {
    // This rejects a year, or a day of the month, that does not exist.
    LocalDate.of(year, rule.month(), Math.max(rule.day(), 1));
    return new ZoneOffsetTransition(rule.getEpochSecond(year), getOffsetBefore(), getOffsetAfter());
  }

  public boolean equals(Object other) {
    return other instanceof ZoneOffsetTransitionRule that && rule.equals(that.rule) &&
        definition == that.definition && standard.equals(that.standard);
  }

  public int hashCode() { return rule.hashCode(); }

  public String toString() {
    String date = getMonth() + " " + rule.day();
    if (rule.dayOfWeek() > 0)
      date = getDayOfWeek() + " on or after " + date;
    else if (rule.dayOfWeek() < 0)
      date = getDayOfWeek() + " on or before last day " +
             (rule.day() == -1 ? "" : "minus " + (-rule.day() - 1) + " ") + "of " + getMonth();
    return "TransitionRule[" + (rule.offsetAfter() > rule.offsetBefore() ? "Gap " : "Overlap ") +
        getOffsetBefore() + " to " + getOffsetAfter() + ", " + date + " at " +
        (isMidnightEndOfDay() ? "24:00" : getLocalTime()) + " " + definition +
        ", standard offset " + standard + "]";
  }
}
