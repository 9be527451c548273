package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneRules;
import java.util.Objects;
import mincc.Atomic;
import mincc.Cold;
import mincc.DateTimeSupport;

/** A fixed offset from UTC, of at most 18 hours. */
public final class ZoneOffset extends ZoneId
    implements TemporalAccessor, TemporalAdjuster, Comparable<ZoneOffset>, Serializable {
  private static final int MAX_SECONDS = 18 * 3600;
  private static final int QUARTER_HOUR = 900;
  /** The multiples of a quarter of an hour, which programs compare by identity. */
  private static final ZoneOffset[] CACHE = new ZoneOffset[2 * MAX_SECONDS / QUARTER_HOUR + 1];

  public static final ZoneOffset UTC = ofTotalSeconds(0);
  public static final ZoneOffset MIN = ofTotalSeconds(-MAX_SECONDS);
  public static final ZoneOffset MAX = ofTotalSeconds(MAX_SECONDS);

  private final int totalSeconds;

  private ZoneOffset(int totalSeconds) { this.totalSeconds = totalSeconds; }

  @Cold
  public static ZoneOffset of(String id) {
    if (Objects.requireNonNull(id, "offsetId").equals("Z"))
      return UTC;
    String text = id.length() == 2 ? id.charAt(0) + "0" + id.charAt(1) : id;
    int length = text.length();
    boolean hasColons = length == 6 || length == 9;
    if (!hasColons && length != 3 && length != 5 && length != 7)
      throw createFormatException("invalid format", text);
    int[] parts = new int[3];
    for (int part = 0, index = 1; index < length; part++, index += hasColons ? 3 : 2) {
      if (hasColons && part > 0 && text.charAt(index - 1) != ':')
        throw createFormatException("colon not found when expected", text);
      for (int i = index; i < index + 2; i++) {
        if (text.charAt(i) < '0' || text.charAt(i) > '9')
          throw createFormatException("non numeric characters found", text);
        parts[part] = 10 * parts[part] + text.charAt(i) - '0';
      }
    }
    if (!text.startsWith("+") && !text.startsWith("-"))
      throw createFormatException("plus/minus not found when expected", text);
    int sign = text.startsWith("-") ? -1 : 1;
    return ofHoursMinutesSeconds(sign * parts[0], sign * parts[1], sign * parts[2]);
  }

  public static ZoneOffset ofHours(int hours) { return ofHoursMinutes(hours, 0); }

  public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
    return ofHoursMinutesSeconds(hours, minutes, 0);
  }

  @Cold
  public static ZoneOffset ofHoursMinutesSeconds(int hours, int minutes, int seconds) {
    checkPart("hours", hours, 18);
    if (hours > 0 ? minutes < 0 || seconds < 0 : hours < 0 && (minutes > 0 || seconds > 0)) {
      String sign = hours > 0 ? "positive" : "negative";
      throw new DateTimeException("Zone offset minutes and seconds must be " + sign +
                                  " because hours is " + sign);
    }
    if ((long)minutes * seconds < 0)
      throw new DateTimeException("Zone offset minutes and seconds must have the same sign");
    checkPart("minutes", minutes, 59);
    checkPart("seconds", seconds, 59);
    return ofTotalSeconds(3600 * hours + 60 * minutes + seconds);
  }

  public static ZoneOffset from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "ZoneOffset", v -> v.query(TemporalQueries.offset()));
  }

  public static ZoneOffset ofTotalSeconds(int seconds) {
    if (seconds < -MAX_SECONDS || seconds > MAX_SECONDS)
      throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
    if (seconds % QUARTER_HOUR != 0)
      return new ZoneOffset(seconds);
    int index = (seconds + MAX_SECONDS) / QUARTER_HOUR;
    if (CACHE[index] == null)
      Atomic.compareAndSet(CACHE[index], null, new ZoneOffset(seconds));
    return CACHE[index];
  }

  public int getTotalSeconds() { return totalSeconds; }

  public String getId() {
    return totalSeconds == 0 ? "Z" : DateTimeSupport.formatOffset(totalSeconds);
  }

  public ZoneRules getRules() { return ZoneRules.of(this); }

  public boolean isSupported(TemporalField field) {
    return field instanceof ChronoField ? field == ChronoField.OFFSET_SECONDS
                                        : field != null && field.isSupportedBy(this);
  }

  public long getLong(TemporalField field) {
    if (!(field instanceof ChronoField))
      return field.getFrom(this);
    DateTimeSupport.requireField(this, field);
    return totalSeconds;
  }

  public Temporal adjustInto(Temporal temporal) {
    return temporal.with(ChronoField.OFFSET_SECONDS, totalSeconds);
  }

  public int compareTo(ZoneOffset other) { return other.totalSeconds - totalSeconds; }

  public boolean equals(Object other) {
    return other instanceof ZoneOffset that && totalSeconds == that.totalSeconds;
  }

  public int hashCode() { return totalSeconds; }

  private static DateTimeException createFormatException(String reason, String id) {
    return new DateTimeException("Invalid ID for ZoneOffset, " + reason + ": " + id);
  }

  private static void checkPart(String name, int value, int max) {
    if (value < -max || value > max)
      throw new DateTimeException("Zone offset " + name + " not in valid range: value " + value +
                                  " is not in the range -" + max + " to " + max);
  }
}
