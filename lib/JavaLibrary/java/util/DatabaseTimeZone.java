package java.util;

import mincc.CivilDays;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.ShownAs;
import mincc.ZoneDatabase;
import mincc.ZoneTable;

/** A zone of the system's database, or a fixed offset such as "GMT+01:00". */
@ShownAs("sun.util.calendar.ZoneInfo")
final class DatabaseTimeZone extends TimeZone {
  /** Before 1900 the JDK takes the zone's latest standard offset, not its local mean time. */
  private static final long START_OF_1900 = -2_208_988_800L;

  final ZoneTable table;
  /** What setRawOffset has added to every offset. */
  private int shift;

  private DatabaseTimeZone(String id, ZoneTable table) {
    setID(id);
    this.table = table;
  }

  static TimeZone ofOffset(int seconds) {
    return new DatabaseTimeZone("GMT" + DateTimeSupport.formatOffset(seconds),
                                ZoneTable.ofFixedOffset(seconds));
  }

  /** Returns null if {@code id} is neither in the database nor an offset. */
  @Cold
  static TimeZone find(String id) {
    if (id.startsWith("GMT+") || id.startsWith("GMT-"))
      return parseOffset(id);
    String resolved = ZoneDatabase.resolveShortId(id);
    ZoneTable table = ZoneDatabase.find(resolved != null ? resolved : id);
    return table == null ? null : new DatabaseTimeZone(id, table);
  }

  /** Accepts H, HH, HMM, HHMM, H:MM and HH:MM, and the last two with :SS, after the sign. */
  private static TimeZone parseOffset(String id) {
    String text = id.substring(4);
    int colon = text.indexOf(':');
    int hourDigits = colon >= 0 ? colon : text.length() - (text.length() > 2 ? 2 : 0);
    if (hourDigits < 1 || hourDigits > 2)
      return null;
    text = "0".repeat(2 - hourDigits) + text.substring(0, hourDigits) + (colon < 0 ? ":" : "") +
           text.substring(hourDigits) + (colon < 0 && text.length() <= 2 ? "00" : "");
    text += text.length() == 5 ? ":00" : "";
    int seconds = 0;
    for (int i = 0; i < 8; i += 3) {
      int tens =
          text.length() != 8 || i > 0 && text.charAt(i - 1) != ':' ? -1 : text.charAt(i) - '0';
      int units = tens < 0 ? -1 : text.charAt(i + 1) - '0';
      if (units < 0 || units > 9 || 10 * tens + units > (i == 0 ? 23 : 59))
        return null;
      seconds = 60 * seconds + 10 * tens + units;
    }
    TimeZone zone = ofOffset(id.charAt(3) == '-' ? -seconds : seconds);
    zone.setID(id.substring(0, 4) + zone.getID().substring(4));
    return zone;
  }

  public int getOffset(long millis) {
    long second = Math.floorDiv(millis, 1000);
    return shift + 1000 * (second < START_OF_1900 ? table.getStandardOffset(Long.MAX_VALUE)
                                                  : table.getOffset(second));
  }

  int getDaylightOffset(long millis) {
    long second = Math.floorDiv(millis, 1000);
    return second < START_OF_1900
        ? 0
        : 1000 * (table.getOffset(second) - table.getStandardOffset(second));
  }

  long findInstantWithOffsetOf(long localMillis) {
    long local = Math.floorDiv(localMillis - shift, 1000);
    long next = local < START_OF_1900 - DateTimeSupport.SECONDS_PER_DAY
                    ? ZoneTable.NO_TRANSITION
                    : table.findTransitionAfterLocal(local);
    if (next == ZoneTable.NO_TRANSITION)
      return localMillis - getOffset(localMillis);
    if (local >= next + table.getOffset(next))
      return 1000 * next;
    return Math.min(localMillis - getOffset(1000 * next - 1), 1000 * next - 1);
  }

  public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
    if (millis < 0 || millis >= GregorianDays.MILLIS_PER_DAY || era < 0 || era > 1 || month < 0 ||
        month > 11 || dayOfWeek < 1 || dayOfWeek > 7)
      throw new IllegalArgumentException();
    long months = 12L * (era == GregorianCalendar.AD ? year : 1 - year) + month;
    long epochDay = CivilDays.getMonthStart(months, true) + day - 1;
    if (day < 1 || epochDay >= CivilDays.getMonthStart(months + 1, true))
      throw new IllegalArgumentException();
    return getOffset(epochDay * GregorianDays.MILLIS_PER_DAY + millis - getRawOffset());
  }

  public int getRawOffset() { return shift + 1000 * table.getStandardOffset(Long.MAX_VALUE); }

  public void setRawOffset(int offset) { shift += offset - getRawOffset(); }

  public boolean useDaylightTime() { return table.rules().length > 0; }

  public boolean observesDaylightTime() {
    long now = System.currentTimeMillis();
    return useDaylightTime() || getDaylightOffset(now) != 0 ||
        table.findNextTransition(now / 1000) != ZoneTable.NO_TRANSITION;
  }

  public int getDSTSavings() {
    return useDaylightTime()
        ? 1000 * Math.abs(table.rules()[0].offsetAfter() - table.rules()[0].offsetBefore())
        : 0;
  }

  public boolean inDaylightTime(Date date) { return getDaylightOffset(date.getTime()) != 0; }

  public boolean hasSameRules(TimeZone other) {
    if (other instanceof DatabaseTimeZone that)
      return getRawOffset() == that.getRawOffset() &&
          (table.hasSameData(that.table) || isFixed() && that.isFixed());
    return isFixed() && super.hasSameRules(other);
  }

  private boolean isFixed() { return table.transitions().length == 0; }

  public boolean equals(Object other) {
    return other instanceof DatabaseTimeZone that && getID().equals(that.getID()) &&
        hasSameRules(that);
  }

  public int hashCode() { return getRawOffset() ^ getID().hashCode(); }

  public String toString() {
    return getClass().getName() + "[id=\"" + getID() + "\",offset=" + getRawOffset() +
        ",dstSavings=" + getDSTSavings() + ",useDaylight=" + useDaylightTime() +
        ",transitions=" + table.transitions().length + ",lastRule=null]";
  }
}
