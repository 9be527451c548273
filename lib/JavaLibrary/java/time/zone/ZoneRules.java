package java.time.zone;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import mincc.CivilDays;
import mincc.DateTimeSupport;
import mincc.Internal;
import mincc.TransitionRule;
import mincc.ZoneTable;

/** How the offset of a zone varies. */
public final class ZoneRules implements Serializable {
  private final ZoneTable table;
  /** The rules as the program stated them, or null for a zone of the database. */
  private final List<ZoneOffsetTransitionRule> statedRules;

  @Internal
  public ZoneRules(ZoneTable table, List<ZoneOffsetTransitionRule> statedRules) {
    this.table = table;
    this.statedRules = statedRules;
  }

  public static ZoneRules of(ZoneOffset offset) {
    int seconds = Objects.requireNonNull(offset, "offset").getTotalSeconds();
    return new ZoneRules(ZoneTable.ofFixedOffset(seconds), null);
  }

  public static ZoneRules of(ZoneOffset baseStandard, ZoneOffset baseWall,
                             List<ZoneOffsetTransition> standardTransitions,
                             List<ZoneOffsetTransition> transitions,
                             List<ZoneOffsetTransitionRule> lastRules) {
    if (lastRules.size() > 16)
      throw new IllegalArgumentException("Too many transition rules");
    TransitionRule[] rules = new TransitionRule[lastRules.size()];
    for (int i = 0; i < rules.length; i++)
      rules[i] = lastRules.get(i).toRule();
    ZoneTable table = new ZoneTable(getTimes(transitions), getOffsets(baseWall, transitions),
                                    getTimes(standardTransitions),
                                    getOffsets(baseStandard, standardTransitions), rules);
    return new ZoneRules(table, List.copyOf(lastRules));
  }

  public boolean isFixedOffset() {
    return table.transitions().length + table.standardTransitions().length + table.rules().length ==
        0 &&
        table.offsets()[0] == table.standardOffsets()[0];
  }

  public ZoneOffset getOffset(Instant instant) {
    return getOffsetAt(table.transitions().length == 0 ? 0 : instant.getEpochSecond());
  }

  /** In a gap or an overlap, this is the offset before the transition. */
  public ZoneOffset getOffset(LocalDateTime dateTime) {
    long localSecond = toLocalSecond(dateTime);
    long next = table.findTransitionAfterLocal(localSecond);
    return getOffsetAt(
        next != ZoneTable.NO_TRANSITION ? next - 1 : localSecond + DateTimeSupport.SECONDS_PER_DAY);
  }

  public List<ZoneOffset> getValidOffsets(LocalDateTime dateTime) {
    ZoneOffsetTransition transition = getTransition(dateTime);
    if (transition == null)
      return List.of(getOffset(dateTime));
    return transition.isGap() ? List.of()
                              : List.of(transition.getOffsetBefore(), transition.getOffsetAfter());
  }

  public ZoneOffsetTransition getTransition(LocalDateTime dateTime) {
    long localSecond = toLocalSecond(dateTime);
    long next = table.findTransitionAfterLocal(localSecond);
    boolean hasBegun =
        next != ZoneTable.NO_TRANSITION &&
        next + Math.min(table.getOffset(next - 1), table.getOffset(next)) <= localSecond;
    return hasBegun ? createTransition(next) : null;
  }

  public ZoneOffset getStandardOffset(Instant instant) {
    long second = table.standardTransitions().length == 0 ? 0 : instant.getEpochSecond();
    return ZoneOffset.ofTotalSeconds(table.getStandardOffset(second));
  }

  public Duration getDaylightSavings(Instant instant) {
    return Duration.ofSeconds(getOffset(instant).getTotalSeconds() -
                              getStandardOffset(instant).getTotalSeconds());
  }

  public boolean isDaylightSavings(Instant instant) {
    return !getStandardOffset(instant).equals(getOffset(instant));
  }

  public boolean isValidOffset(LocalDateTime dateTime, ZoneOffset offset) {
    ZoneOffsetTransition transition = getTransition(dateTime);
    return transition != null ? transition.isValidOffset(offset)
                              : getOffset(dateTime).equals(offset);
  }

  public ZoneOffsetTransition nextTransition(Instant instant) {
    if (table.transitions().length == 0)
      return null;
    long next = table.findNextTransition(instant.getEpochSecond());
    return CivilDays.findYear(next) > DateTimeSupport.MAX_YEAR ? null : createTransition(next);
  }

  public ZoneOffsetTransition previousTransition(Instant instant) {
    if (table.transitions().length == 0)
      return null;
    long latest = instant.getEpochSecond() - (instant.getNano() == 0 ? 1 : 0);
    return createTransition(table.findPreviousTransition(latest));
  }

  public List<ZoneOffsetTransition> getTransitions() {
    List<ZoneOffsetTransition> transitions = new ArrayList<>();
    for (long time : table.transitions())
      transitions.add(createTransition(time));
    return Collections.unmodifiableList(transitions);
  }

  public List<ZoneOffsetTransitionRule> getTransitionRules() {
    if (statedRules != null)
      return statedRules;
    List<ZoneOffsetTransitionRule> rules = new ArrayList<>();
    for (TransitionRule rule : table.rules())
      rules.add(ZoneOffsetTransitionRule.ofWallRule(rule, getCurrentStandardOffset()));
    return List.copyOf(rules);
  }

  public boolean equals(Object other) {
    return other instanceof ZoneRules that && table.hasSameData(that.table);
  }

  public int hashCode() {
    return Arrays.hashCode(table.transitions()) ^ Arrays.hashCode(table.offsets());
  }

  public String toString() {
    return "ZoneRules[currentStandardOffset=" + getCurrentStandardOffset() + "]";
  }

  private ZoneOffset getCurrentStandardOffset() {
    return ZoneOffset.ofTotalSeconds(table.getStandardOffset(Long.MAX_VALUE));
  }

  private ZoneOffset getOffsetAt(long epochSecond) {
    return ZoneOffset.ofTotalSeconds(table.getOffset(epochSecond));
  }

  /** A fixed offset accepts a null {@code dateTime}. */
  private long toLocalSecond(LocalDateTime dateTime) {
    return table.transitions().length == 0 ? 0 : dateTime.toEpochSecond(ZoneOffset.UTC);
  }

  private ZoneOffsetTransition createTransition(long epochSecond) {
    return epochSecond == ZoneTable.NO_TRANSITION
        ? null
        : new ZoneOffsetTransition(epochSecond, getOffsetAt(epochSecond - 1),
                                   getOffsetAt(epochSecond));
  }

  private static long[] getTimes(List<ZoneOffsetTransition> transitions) {
    long[] times = new long[transitions.size()];
    for (int i = 0; i < times.length; i++)
      times[i] = transitions.get(i).toEpochSecond();
    return times;
  }

  private static int[] getOffsets(ZoneOffset base, List<ZoneOffsetTransition> transitions) {
    int[] offsets = new int[transitions.size() + 1];
    for (int i = 0; i < offsets.length; i++)
      offsets[i] = (i == 0 ? base : transitions.get(i - 1).getOffsetAfter()).getTotalSeconds();
    return offsets;
  }
}
