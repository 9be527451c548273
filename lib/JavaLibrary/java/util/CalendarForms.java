package java.util;

import java.io.IOException;
import java.time.Instant;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import mincc.Internal;
import mincc.serial.SerialState;

/**
 * The serialized forms of calendars and time zones. A zone of the database is read by its
 * ID, but is written with all its transitions, which the JDK needs. See mincc.serial.LibraryForms.
 */
@Internal
public final class CalendarForms {
  private static final String ZONE_CLASS = "sun.util.calendar.ZoneInfo";
  private static final Instant START_OF_1900 = Instant.ofEpochSecond(-2_208_988_800L);
  /** The recurring rules apply after the last transition that is written. */
  private static final long END_OF_2037 = 2_145_916_800L;

  private CalendarForms() {}

  /** Returns null for an object of another class. */
  public static SerialState save(Object instance) throws IOException {
    return switch (instance) {
      case GregorianCalendar calendar ->
        saveCalendar(calendar).put("gregorianCutover", calendar.getGregorianChange().getTime());
      case JapaneseImperialCalendar calendar -> saveCalendar(calendar);
      case SimpleTimeZone zone -> saveSimpleZone(zone);
      case DatabaseTimeZone zone -> saveZone(zone);
      default -> null;
    };
  }

  /** Returns null for the state of another class. */
  public static Object create(SerialState state) throws IOException, ClassNotFoundException {
    return switch (state.className) {
      case "java.util.GregorianCalendar" -> createCalendar("gregory", state);
      case "sun.util.BuddhistCalendar" -> createCalendar("buddhist", state);
      case "java.util.JapaneseImperialCalendar" -> createCalendar("japanese", state);
      case "java.util.SimpleTimeZone" -> createSimpleZone(state);
      case ZONE_CLASS -> createZone(state);
      default -> null;
    };
  }

  private static SerialState saveCalendar(Calendar original) {
    Calendar calendar = original.copyLeniently();
    calendar.complete();
    return new SerialState(null)
        .put("lenient", original.isLenient())
        .put("areFieldsSet", true)
        .put("isTimeSet", true)
        .put("firstDayOfWeek", calendar.getFirstDayOfWeek())
        .put("minimalDaysInFirstWeek", calendar.getMinimalDaysInFirstWeek())
        .put("nextStamp", 2)
        .put("serialVersionOnStream", 1)
        .put("time", calendar.getTimeInMillis())
        .put("fields", calendar.fields)
        .put("isSet", calendar.isSet)
        .put("zone", calendar.getTimeZone());
  }

  /** The JDK writes an approximation of the zone in the field, and the zone itself after it. */
  private static Calendar createCalendar(String type, SerialState state)
      throws IOException, ClassNotFoundException {
    Object zone = state.items.isEmpty() ? null : state.getItems().getFirst();
    Calendar calendar = Calendar.create(
        type, zone != null ? (TimeZone)zone : state.<TimeZone>get("zone"), Locale.ROOT);
    if (calendar instanceof GregorianCalendar gregorian)
      gregorian.setGregorianChange(new Date(state.<Long>get("gregorianCutover")));
    calendar.setLenient(state.getBoolean("lenient"));
    calendar.setFirstDayOfWeek(state.getInt("firstDayOfWeek"));
    calendar.setMinimalDaysInFirstWeek(state.getInt("minimalDaysInFirstWeek"));
    calendar.setTimeInMillis(state.<Long>get("time"));
    return calendar;
  }

  /** The custom data repeats the days and the times of the rules, and readers prefer it. */
  private static SerialState saveSimpleZone(SimpleTimeZone zone) throws IOException {
    SimpleTimeZone.Rule start = zone.start, end = zone.end;
    SerialState state =
        new SerialState(null)
            .put("ID", zone.getID())
            .put("rawOffset", zone.getRawOffset())
            .put("dstSavings", zone.savings)
            .put("startYear", zone.startYear)
            .put("useDaylight", zone.useDaylightTime())
            .put("monthLength", new byte[] {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31})
            .put("serialVersionOnStream", 2);
    saveRule(start, "start", state);
    saveRule(end, "end", state);
    int[] packed = {start.getShownDay(), Math.abs(start.dayOfWeek()),
                    end.getShownDay(),   Math.abs(end.dayOfWeek()),
                    start.timeMode(),    end.timeMode()};
    state.addInt(packed.length);
    for (int value : packed)
      state.getOutput().writeByte(value);
    return state.add(new int[] {start.time(), end.time()});
  }

  private static void saveRule(SimpleTimeZone.Rule rule, String prefix, SerialState state) {
    state.put(prefix + "Mode", rule.getMode())
        .put(prefix + "Month", rule.month())
        .put(prefix + "Day", rule.getShownDay())
        .put(prefix + "DayOfWeek", Math.abs(rule.dayOfWeek()))
        .put(prefix + "Time", rule.time())
        .put(prefix + "TimeMode", rule.timeMode());
  }

  private static TimeZone createSimpleZone(SerialState state)
      throws IOException, ClassNotFoundException {
    SimpleTimeZone zone = new SimpleTimeZone(state.getInt("rawOffset"), state.get("ID"));
    zone.savings = state.getInt("dstSavings");
    zone.startYear = state.getInt("startYear");
    byte[] packed = state.getInput().readNBytes(state.getInput().readInt());
    int[] times = (int[])state.getItems().getFirst();
    zone.start = createRule(state, "start", packed[0], packed[1], times[0], packed[4]);
    zone.end = createRule(state, "end", packed[2], packed[3], times[1], packed[5]);
    return zone;
  }

  private static SimpleTimeZone.Rule createRule(SerialState state, String prefix, int day,
                                                int dayOfWeek, int time, int timeMode)
      throws IOException, ClassNotFoundException {
    int mode = state.getInt(prefix + "Mode");
    SimpleTimeZone.Rule rule = new SimpleTimeZone.Rule(
        state.getInt(prefix + "Month"), mode == SimpleTimeZone.ON_OR_BEFORE_MODE ? -day : day,
        mode >= SimpleTimeZone.ON_OR_AFTER_MODE ? -dayOfWeek : dayOfWeek, time, timeMode);
    rule.check(prefix);
    return rule;
  }

  private static TimeZone createZone(SerialState state) throws IOException, ClassNotFoundException {
    String id = state.get("ID");
    TimeZone zone =
        state.get("transitions") == null ? DatabaseTimeZone.ofOffset(0) : DatabaseTimeZone.find(id);
    if (zone != null) {
      zone.setID(id);
      zone.setRawOffset(state.getInt("rawOffset") + state.getInt("rawOffsetDiff"));
    }
    return zone;
  }

  /**
   * A transition has its time in milliseconds above 12 bits. Bits 4 to 7 are the index in
   * {@code offsets} of the daylight saving, or 0, and bits 0 to 3 that of the total offset.
   */
  private static SerialState saveZone(DatabaseTimeZone zone) {
    ZoneRules rules = new ZoneRules(zone.table, null);
    int rawOffset =
        1000 * rules.getStandardOffset(Instant.ofEpochSecond(END_OF_2037)).getTotalSeconds();
    List<Integer> offsets = new ArrayList<>(List.of(rawOffset));
    List<Long> transitions = new ArrayList<>();
    for (Instant time = START_OF_1900;
         !rules.isFixedOffset() && time.getEpochSecond() < END_OF_2037;) {
      int saving = (int)rules.getDaylightSavings(time).toMillis();
      transitions.add(time.toEpochMilli() << 12 |
                      (saving == 0 ? 0 : addOffset(offsets, saving, 1)) << 4 |
                      addOffset(offsets, 1000 * rules.getOffset(time).getTotalSeconds(), 0));
      ZoneOffsetTransition next = rules.nextTransition(time);
      time = next == null ? Instant.MAX : next.getInstant();
    }
    boolean isFixed = transitions.isEmpty();
    return new SerialState(ZONE_CLASS)
        .put("ID", zone.getID())
        .put("checksum", transitions.hashCode())
        .put("dstSavings", zone.getDSTSavings())
        .put("rawOffset", rawOffset)
        .put("rawOffsetDiff", zone.getRawOffset() - rawOffset)
        .put("willGMTOffsetChange", false)
        .put("offsets", isFixed ? null : offsets.stream().mapToInt(offset -> offset).toArray())
        .put("transitions", isFixed ? null : transitions.stream().mapToLong(bits -> bits).toArray())
        .put("simpleTimeZoneParams", encodeRules(rules.getTransitionRules()));
  }

  /** Returns the index of {@code offset} in {@code offsets}, which is at least {@code minIndex}. */
  private static int addOffset(List<Integer> offsets, int offset, int minIndex) {
    if (offsets.lastIndexOf(offset) < minIndex)
      offsets.add(offset);
    return offsets.lastIndexOf(offset);
  }

  /** Returns SimpleTimeZone's arguments for the start and end of daylight saving time, or null. */
  private static int[] encodeRules(List<ZoneOffsetTransitionRule> rules) {
    if (rules.isEmpty())
      return null;
    int[] arguments = new int[10];
    for (ZoneOffsetTransitionRule rule : rules) {
      int day = rule.getDayOfMonthIndicator();
      int dayOfWeek = rule.getDayOfWeek() == null ? 0 : rule.getDayOfWeek().getValue() % 7 + 1;
      int millis = rule.isMidnightEndOfDay() ? (int)GregorianDays.MILLIS_PER_DAY
                                             : 1000 * rule.getLocalTime().toSecondOfDay();
      int mode = switch (rule.getTimeDefinition()) {
        case WALL -> SimpleTimeZone.WALL_TIME;
        case STANDARD -> SimpleTimeZone.STANDARD_TIME;
        case UTC -> SimpleTimeZone.UTC_TIME;
      };
      boolean isStart =
          rule.getOffsetAfter().getTotalSeconds() > rule.getOffsetBefore().getTotalSeconds();
      int[] encoded = {rule.getMonth().ordinal(), day, day < 0 ? dayOfWeek : -dayOfWeek, millis,
                       mode};
      System.arraycopy(encoded, 0, arguments, isStart ? 0 : 5, 5);
    }
    return arguments;
  }
}
