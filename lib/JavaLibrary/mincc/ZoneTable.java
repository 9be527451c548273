package mincc;

import java.util.Arrays;

/**
 * The history of a zone's offset, behind both TimeZone and ZoneRules. Times and offsets are in
 * seconds. Each array of offsets has one more element than its transitions: the first precedes
 * them. {@code rules} apply after the last transition.
 */
public record ZoneTable(long[] transitions, int[] offsets, long[] standardTransitions,
                        int[] standardOffsets, TransitionRule[] rules) {
  /** The result of a search that finds no transition. */
  public static final long NO_TRANSITION = Long.MIN_VALUE;

  public static ZoneTable ofFixedOffset(int offset) {
    int[] offsets = {offset};
    return new ZoneTable(new long[0], offsets, new long[0], offsets, new TransitionRule[0]);
  }

  public int getOffset(long epochSecond) {
    int index = countUpTo(transitions, epochSecond);
    if (index < transitions.length || rules.length == 0 || index == 0 ||
        epochSecond == transitions[index - 1])
      return offsets[index];
    long year = CivilDays.findYear(epochSecond + offsets[index]);
    for (TransitionRule rule : rules)
      if (epochSecond < rule.getEpochSecond(year))
        return rule.offsetBefore();
    return rules[rules.length - 1].offsetAfter();
  }

  public int getStandardOffset(long epochSecond) {
    return standardOffsets[countUpTo(standardTransitions, epochSecond)];
  }

  /** Returns the first transition after {@code epochSecond}, or NO_TRANSITION. */
  public long findNextTransition(long epochSecond) {
    int index = countUpTo(transitions, epochSecond);
    if (index < transitions.length)
      return transitions[index];
    if (index == 0 || rules.length == 0)
      return NO_TRANSITION;
    for (long year = CivilDays.findYear(epochSecond) - 1;; year++)
      for (TransitionRule rule : rules)
        if (rule.getEpochSecond(year) > epochSecond)
          return rule.getEpochSecond(year);
  }

  /** Returns the last transition at or before {@code epochSecond}, or NO_TRANSITION. */
  public long findPreviousTransition(long epochSecond) {
    int index = countUpTo(transitions, epochSecond);
    if (index == 0)
      return NO_TRANSITION;
    long latest = transitions[index - 1];
    long middleYear = CivilDays.findYear(epochSecond);
    for (long year = middleYear - 1; index == transitions.length && year <= middleYear + 1; year++)
      for (TransitionRule rule : rules)
        if (rule.getEpochSecond(year) <= epochSecond)
          latest = Math.max(latest, rule.getEpochSecond(year));
    return latest;
  }

  /**
   * Returns the first transition whose gap or overlap ends after the local time {@code
   * localSecond}, or NO_TRANSITION.
   */
  public long findTransitionAfterLocal(long localSecond) {
    long transition = findNextTransition(localSecond - DateTimeSupport.SECONDS_PER_DAY);
    while (transition != NO_TRANSITION &&
           transition + Math.max(getOffset(transition - 1), getOffset(transition)) <= localSecond)
      transition = findNextTransition(transition);
    return transition;
  }

  /** Returns the number of elements of the sorted {@code times} that are at most {@code limit}. */
  private static int countUpTo(long[] times, long limit) {
    int low = 0;
    for (int high = times.length; low < high;) {
      int middle = (low + high) >>> 1;
      if (times[middle] <= limit)
        low = middle + 1;
      else
        high = middle;
    }
    return low;
  }

  public boolean hasSameData(ZoneTable other) {
    return Arrays.equals(transitions, other.transitions) && Arrays.equals(offsets, other.offsets) &&
        Arrays.equals(standardTransitions, other.standardTransitions) &&
        Arrays.equals(standardOffsets, other.standardOffsets) && Arrays.equals(rules, other.rules);
  }
}
