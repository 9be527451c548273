package java.util;

import java.io.Serializable;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRulesProvider;
import java.util.stream.Stream;
import mincc.Checks;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.Internal;
import mincc.Machine;
import mincc.Support;
import mincc.ZoneDatabase;
import mincc.ZoneNames;

/** The offset from UTC of a place, in milliseconds. */
public abstract class TimeZone implements Serializable, Cloneable {
  public static final int SHORT = 0;
  public static final int LONG = 1;

  static final int MILLIS_PER_HOUR = 3_600_000;

  /** It is never modified or given to the program. Null until it is needed. */
  private static volatile TimeZone defaultZone;

  private String id;

  public TimeZone() {}

  @Cold
  public static TimeZone getTimeZone(String id) {
    TimeZone zone = find(id);
    if (zone == null && ZoneDatabase.isAbsent())
      Support.unsupported("the time zone '" + id + "': " + ZoneDatabase.ABSENCE_REASON);
    return zone != null ? zone : find("GMT");
  }

  public static TimeZone getTimeZone(ZoneId zone) {
    String id = zone.getId();
    if (zone instanceof ZoneOffset)
      return getTimeZone(id.equals("Z") ? "UTC" : "GMT" + id);
    boolean hasOffset = id.startsWith("UT") && (id.contains("+") || id.contains("-"));
    return getTimeZone(hasOffset ? "GMT" + id.substring(id.startsWith("UTC") ? 3 : 2) : id);
  }

  @Cold
  public static String[] getAvailableIDs() {
    Set<String> ids = new TreeSet<>(ZoneRulesProvider.getAvailableZoneIds());
    ids.addAll(ZoneId.SHORT_IDS.keySet());
    return ids.toArray(new String[0]);
  }

  public static String[] getAvailableIDs(int rawOffset) {
    List<String> ids = new ArrayList<>();
    for (String id : getAvailableIDs())
      if (DatabaseTimeZone.find(id).getRawOffset() == rawOffset)
        ids.add(id);
    return ids.toArray(new String[0]);
  }

  public static Stream<String> availableIDs() { return Arrays.stream(getAvailableIDs()); }

  public static Stream<String> availableIDs(int rawOffset) {
    return Arrays.stream(getAvailableIDs(rawOffset));
  }

  public static TimeZone getDefault() { return (TimeZone)getSharedDefault().clone(); }

  public static void setDefault(TimeZone zone) {
    defaultZone = zone == null ? null : (TimeZone)zone.clone();
    mincc.Format.setInstantConverter(Date::new);
  }

  @Internal
  public static int getDefaultOffset(long millis) {
    return getSharedDefault().getOffset(millis);
  }

  @Cold
  static TimeZone getSharedDefault() {
    TimeZone zone = defaultZone;
    if (zone != null)
      return zone;
    String id = System.getProperty("user.timezone");
    zone = find(id != null && !id.isEmpty() ? id : ZoneDatabase.getSystemId());
    if (zone == null) {
      int offset = ZoneDatabase.getSystemOffset();
      zone = offset == 0 ? find("GMT") : DatabaseTimeZone.ofOffset(offset);
    }
    return defaultZone = zone;
  }

  private static TimeZone find(String id) {
    if (ZoneDatabase.resolveShortId(Checks.requireNonNull(id)) != null)
      System.err.println("WARNING: Use of the three-letter time zone ID \"" + id +
                         "\" is deprecated and it will be removed in a future release");
    return DatabaseTimeZone.find(id);
  }

  public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);

  public int getOffset(long millis) {
    return getRawOffset() + (inDaylightTime(new Date(millis)) ? getDSTSavings() : 0);
  }

  /** Returns the part of the offset at {@code millis} that is daylight saving time. */
  int getDaylightOffset(long millis) { return getOffset(millis) - getRawOffset(); }

  /**
   * Returns an instant that has the offset of the wall-clock time {@code localMillis}. In a gap
   * that is the offset before it, and in an overlap the one after.
   */
  long findInstantWithOffsetOf(long localMillis) {
    long instant = localMillis - getRawOffset();
    long earlier = instant - getDaylightOffset(instant);
    return getDaylightOffset(earlier) == 0 ? earlier : instant;
  }

  public abstract void setRawOffset(int offset);

  public abstract int getRawOffset();

  public String getID() { return id; }

  public void setID(String id) { this.id = Checks.requireNonNull(id); }

  public final String getDisplayName() { return getDisplayName(false, LONG); }

  public final String getDisplayName(Locale locale) { return getDisplayName(false, LONG, locale); }

  public final String getDisplayName(boolean isDaylight, int style) {
    return getDisplayName(isDaylight, style, Locale.getDefault(Locale.Category.DISPLAY));
  }

  @Cold
  public String getDisplayName(boolean isDaylight, int style, Locale locale) {
    if (style != SHORT && style != LONG)
      throw new IllegalArgumentException("Illegal style: " + style);
    String name = ZoneNames.get(getID(), isDaylight ? ZoneNames.DAYLIGHT : ZoneNames.STANDARD,
                                style == LONG, Checks.requireNonNull(locale));
    if (name != null)
      return name;
    if (getID().startsWith("GMT+") || getID().startsWith("GMT-"))
      return getID();
    return "GMT" +
        DateTimeSupport.formatOffset((getRawOffset() + (isDaylight ? getDSTSavings() : 0)) / 1000);
  }

  public int getDSTSavings() { return useDaylightTime() ? MILLIS_PER_HOUR : 0; }

  public abstract boolean useDaylightTime();

  public boolean observesDaylightTime() { return useDaylightTime() || inDaylightTime(new Date()); }

  public abstract boolean inDaylightTime(Date date);

  public ZoneId toZoneId() { return ZoneId.of(getID(), ZoneId.SHORT_IDS); }

  public boolean hasSameRules(TimeZone other) {
    return other != null && getRawOffset() == other.getRawOffset() &&
        useDaylightTime() == other.useDaylightTime();
  }

  public Object clone() { return Machine.copy(this); }
}
