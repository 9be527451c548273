package mincc;

/** Loads zones from the system's time-zone database, through TimeZones.cpp. */
public final class ZoneDatabase {
  /** An immutable list, so a data race loses at most an entry. */
  private record CacheEntry(String id, ZoneTable table, CacheEntry next) {}

  public static final String ABSENCE_REASON =
      "there is no time-zone database in $TZDIR or /usr/share/zoneinfo; install tzdata";

  /** ZoneId.SHORT_IDS, as alternating keys and values. */
  private static final String SHORT_IDS =
      "ACT Australia/Darwin AET Australia/Sydney AGT America/Argentina/Buenos_Aires "
      + "ART Africa/Cairo AST America/Anchorage BET America/Sao_Paulo BST Asia/Dhaka "
      + "CAT Africa/Harare CNT America/St_Johns CST America/Chicago CTT Asia/Shanghai "
      + "EAT Africa/Addis_Ababa ECT Europe/Paris IET America/Indiana/Indianapolis "
      + "IST Asia/Kolkata JST Asia/Tokyo MIT Pacific/Apia NET Asia/Yerevan NST Pacific/Auckland "
      + "PLT Asia/Karachi PNT America/Phoenix PRT America/Puerto_Rico PST America/Los_Angeles "
      + "SST Pacific/Guadalcanal VST Asia/Ho_Chi_Minh EST America/Panama MST America/Phoenix "
      + "HST Pacific/Honolulu ";

  // The layout of what mincc_java_read_zone writes.
  private static final int STANDARD_OFFSET = 0;
  private static final int DAYLIGHT_OFFSET = 1;
  private static final int START_RULE = 2;
  private static final int END_RULE = 6;
  private static final int PERIODS = 10;
  private static final int PERIOD_SIZE = 3;

  private static CacheEntry cache;
  private static volatile String[] ids;

  private ZoneDatabase() {}

  /** Returns the zone {@code id}, or null if there is none. UTC and GMT need no database. */
  @Cold
  public static ZoneTable find(String id) {
    for (CacheEntry entry = cache; entry != null; entry = entry.next)
      if (entry.id.equals(id))
        return entry.table;
    boolean isUtc = id.equals("UTC") || id.equals("GMT") || id.equals("Etc/UTC");
    ZoneTable table = isUtc                        ? ZoneTable.ofFixedOffset(0)
                      : resolveShortId(id) == null ? load(id)
                                                   : null;
    if (table != null)
      cache = new CacheEntry(id, table, cache);
    return table;
  }

  public static boolean isAbsent() { return readZone(new char[0], 0, new long[0], 0) < 0; }

  public static String[] getShortIds() { return LocaleData.split(SHORT_IDS, ' '); }

  /** Returns the zone that a three-letter ID stands for, or null. */
  @Cold
  public static String resolveShortId(String id) {
    String[] pairs = getShortIds();
    for (int i = 0; i < pairs.length; i += 2)
      if (pairs[i].equals(id))
        return pairs[i + 1];
    return null;
  }

  /** Returns the IDs in the database, in no particular order. */
  @Cold
  public static String[] listIds() {
    if (ids == null) {
      char[] text = new char[listZones(new char[0], 0)];
      int length = Math.min(listZones(text, text.length), text.length);
      ids = LocaleData.split(Chars.toString(text, 0, length), ' ');
    }
    return ids.clone();
  }

  /** Returns the ID that $TZ or /etc/localtime specifies, or the empty string. */
  public static String getSystemId() {
    char[] text = new char[256];
    return Chars.toString(text, 0, Math.min(writeSystemId(text, text.length), text.length));
  }

  @Symbol("mincc_java_system_zone_offset") public static native int getSystemOffset();

  private static ZoneTable load(String id) {
    long[] data = new long[0];
    int count = readZone(id.getBackingArray(), id.length(), data, 0);
    if (count <= 0)
      return null;
    data = new long[count];
    readZone(id.getBackingArray(), id.length(), data, count);
    TransitionRule[] rules = decodeRules(data);
    // The last period of some files only marks the end of 32-bit time.
    if (rules.length > 0 && data[count - 2] == data[count - 2 - PERIOD_SIZE])
      count -= PERIOD_SIZE;
    while (count > PERIODS + 2 * PERIOD_SIZE && isImplied(data, count - PERIOD_SIZE, rules) &&
           isImplied(data, count - 2 * PERIOD_SIZE, rules))
      count -= PERIOD_SIZE;
    long[] transitions = findChanges(data, count, 1);
    long[] standardTransitions = findChanges(data, count, 2);
    return new ZoneTable(transitions, findValues(data, transitions, 1), standardTransitions,
                         findValues(data, standardTransitions, 2), rules);
  }

  /** Returns true if {@code rules} give the period at {@code index}, within a year of the last. */
  private static boolean isImplied(long[] data, int index, TransitionRule[] rules) {
    long year = CivilDays.findYear(data[index]);
    for (TransitionRule rule : rules)
      if (rule.getEpochSecond(year) == data[index] && rule.offsetAfter() == data[index + 1])
        return data[index + 2] == data[STANDARD_OFFSET] &&
            data[index - PERIOD_SIZE] > data[index] - 365L * DateTimeSupport.SECONDS_PER_DAY;
    return false;
  }

  /** Returns the start of each period whose {@code column} differs from the previous one's. */
  private static long[] findChanges(long[] data, int end, int column) {
    long[] starts = new long[end / PERIOD_SIZE];
    int count = 0;
    for (int index = PERIODS + PERIOD_SIZE; index < end; index += PERIOD_SIZE)
      if (data[index + column] != data[index + column - PERIOD_SIZE])
        starts[count++] = data[index];
    long[] changes = new long[count];
    System.arraycopy(starts, 0, changes, 0, count);
    return changes;
  }

  private static int[] findValues(long[] data, long[] changes, int column) {
    int[] values = new int[changes.length + 1];
    for (int index = PERIODS, count = 0; count < values.length; index += PERIOD_SIZE)
      if (count == 0 || data[index] == changes[count - 1])
        values[count++] = (int)data[index + column];
    return values;
  }

  private static TransitionRule[] decodeRules(long[] data) {
    int standard = (int)data[STANDARD_OFFSET];
    int daylight = (int)data[DAYLIGHT_OFFSET];
    if (standard == daylight)
      return new TransitionRule[0];
    TransitionRule start = decodeRule(data, START_RULE, standard, daylight);
    TransitionRule end = decodeRule(data, END_RULE, daylight, standard);
    return start.month() < end.month() ? new TransitionRule[] {start, end}
                                       : new TransitionRule[] {end, start};
  }

  /** A POSIX rule's time may lie in an earlier or later day, which shifts the date instead. */
  private static TransitionRule decodeRule(long[] data, int index, int before, int after) {
    int month = (int)data[index];
    int week = (int)data[index + 1];
    int time = (int)data[index + 3];
    int shift = time == DateTimeSupport.SECONDS_PER_DAY
                    ? 0
                    : Math.floorDiv(time, DateTimeSupport.SECONDS_PER_DAY);
    int dayOfWeek = Math.floorMod(data[index + 2] + shift - 1, 7) + 1;
    time -= shift * DateTimeSupport.SECONDS_PER_DAY;
    if (week == 5 && month == 2)
      return new TransitionRule(month, Math.min(shift, 0) - 1, -dayOfWeek, time, before, before,
                                after);
    long length = CivilDays.getMonthStart(month, true) - CivilDays.getMonthStart(month - 1, true);
    int day = (week == 5 ? (int)length - 6 : 7 * week - 6) + shift;
    return new TransitionRule(month, day, dayOfWeek, time, before, before, after);
  }

  @Symbol("mincc_java_read_zone")
  private static native int readZone(char[] id, int length, long[] destination, int capacity);

  @Symbol("mincc_java_list_zones")
  private static native int listZones(char[] destination, int capacity);

  @Symbol("mincc_java_system_zone_id")
  private static native int writeSystemId(char[] destination, int capacity);
}
