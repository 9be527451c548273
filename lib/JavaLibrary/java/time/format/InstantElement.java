package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.TemporalField;
import java.util.Map;
import mincc.DateTimeSupport;

/** An instant in UTC. {@code digitCount} is that of its fraction, or one of the constants here. */
record InstantElement(int digitCount) implements Element {
  static final int MINIMAL_DIGITS = -1;
  static final int GROUPS_OF_THREE = -2;

  /** The calendar repeats after this many seconds, which are 400 years. */
  private static final long CYCLE_SECONDS = 146_097L * DateTimeSupport.SECONDS_PER_DAY;

  public boolean format(FormatContext context, StringBuilder out) {
    if (context.skips(INSTANT_SECONDS))
      return false;
    String text = Instant.ofEpochSecond(context.value.getLong(INSTANT_SECONDS)).toString();
    int nanos = context.value.isSupported(NANO_OF_SECOND) ? context.value.get(NANO_OF_SECOND) : 0;
    out.append(text, 0, text.length() - 1);
    if (digitCount < 0)
      out.append(DateTimeSupport.formatFraction(nanos, digitCount == GROUPS_OF_THREE ? 3 : 1));
    else if (digitCount > 0)
      out.append('.').append(DateTimeSupport.padWithZeros(nanos, 9), 0, digitCount);
    out.append('Z');
    return true;
  }

  public int parse(ParseContext context, int start) {
    Element syntax = new DateTimeFormatterBuilder()
                         .append(DateTimeFormatter.ISO_LOCAL_DATE)
                         .appendLiteral('T')
                         .appendValue(HOUR_OF_DAY, 2)
                         .appendLiteral(':')
                         .appendValue(MINUTE_OF_HOUR, 2)
                         .appendLiteral(':')
                         .appendValue(SECOND_OF_MINUTE, 2)
                         .appendFraction(NANO_OF_SECOND, Math.max(digitCount, 0),
                                         digitCount < 0 ? 9 : Math.max(digitCount, 1), true)
                         .appendOffsetId()
                         .toSequence();
    Parsed outer = context.parsed;
    Map<TemporalField, Long> values = (context.parsed = new Parsed()).values;
    int end = syntax.parse(context, start);
    context.parsed = outer;
    if (end < 0)
      return end;
    long nanos = values.getOrDefault(NANO_OF_SECOND, 0L);
    long time = 10_000 * values.get(HOUR_OF_DAY) + 100 * values.get(MINUTE_OF_HOUR) +
                values.get(SECOND_OF_MINUTE);
    boolean isEndOfDay = time == 24_00_00 && nanos == 0;
    outer.hasLeapSecond |= time == 23_59_60;
    time = isEndOfDay ? 0 : time == 23_59_60 ? 23_59_59 : time;
    long year = values.get(YEAR);
    long seconds = year / 400 * CYCLE_SECONDS - values.get(OFFSET_SECONDS);
    try {
      seconds += LocalDate
                     .of((int)(year % 400), values.get(MONTH_OF_YEAR).intValue(),
                         values.get(DAY_OF_MONTH).intValue())
                     .plusDays(isEndOfDay ? 1 : 0)
                     .atTime((int)time / 10_000, (int)time / 100 % 100, (int)time % 100)
                     .toEpochSecond(ZoneOffset.UTC);
    } catch (DateTimeException outOfRange) {
      return ~start;
    }
    return context.setField(NANO_OF_SECOND, nanos, start,
                            context.setField(INSTANT_SECONDS, seconds, start, end));
  }

  public String toString() { return "Instant()"; }
}
