package java.util;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mincc.Regex;

/**
 * Searches a Scanner's input for a pattern, and reads more input while that could change the
 * result.
 */
final class PatternSearch extends Delimiter {
  static final int NO_HORIZON = Integer.MAX_VALUE;

  private final Pattern pattern;
  private final int[] groups;

  // The last match, as distances from the input's position.
  int begin;
  int end;

  PatternSearch(Pattern pattern) {
    this.pattern = pattern;
    groups = pattern.regex.newGroups();
  }

  @Override
  Pattern getPattern() {
    return pattern;
  }

  @Override
  boolean findToken(ScannerInput input) {
    int first = search(input, 0, NO_HORIZON, Regex.PREFIX) ? end : 0;
    input.tokenBegin = first;
    if (input.peek(first) < 0)
      return false;
    boolean found = findDelimiter(input, first);
    // An empty delimiter cannot end an empty token.
    if (found && end == first)
      found = findDelimiter(input, first + 1);
    input.tokenEnd = found ? begin : input.limit - input.position;
    return true;
  }

  /** Matches from {@code start} to the horizon, which are distances from the position. */
  boolean search(ScannerInput input, int start, int horizon, int mode) {
    while (true) {
      int outcome = run(input, start, horizon, mode);
      boolean isFinal =
          (outcome & Regex.HIT_END) == 0 ||
          (outcome & Regex.REQUIRE_END) == 0 && input.limit - input.position >= horizon;
      if (isFinal || !input.readMore())
        return (outcome & Regex.MATCHED) != 0;
    }
  }

  MatchResult copyResult(ScannerInput input) {
    return new ScannerMatch(input.chars, groups.clone(), pattern);
  }

  /** Unlike search, this does not read more input to see whether a delimiter continues. */
  private boolean findDelimiter(ScannerInput input, int start) {
    while (true) {
      int outcome = run(input, start, NO_HORIZON, Regex.FIND);
      boolean found = (outcome & Regex.MATCHED) != 0;
      if (found && (outcome & Regex.REQUIRE_END) == 0 || !input.readMore())
        return found;
    }
  }

  private synchronized int run(ScannerInput input, int start, int horizon, int mode) {
    int base = input.position;
    int to = base + Math.min(horizon, input.limit - base);
    int outcome =
        pattern.regex.runTransparently(input.chars, input.limit, base + start, to, mode, groups);
    begin = groups[0] - base;
    end = groups[1] - base;
    return outcome;
  }
}
