package java.util;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mincc.Chars;

/** A match in a Scanner's buffer, with a copy of the text of its groups. */
final class ScannerMatch implements MatchResult {
  /** The start and the end of each group, or -1 for a group that did not match. */
  private final int[] bounds;
  private final String[] groups;

  /** Null for a token or a line. */
  private final Pattern pattern;

  ScannerMatch(char[] buffer, int[] bounds, Pattern pattern) {
    this.bounds = bounds;
    this.pattern = pattern;
    groups = new String[bounds.length / 2];
    for (int i = 0; i < groups.length; i++)
      if (bounds[2 * i] >= 0)
        groups[i] = Chars.toString(buffer, bounds[2 * i], bounds[2 * i + 1]);
  }

  public boolean hasMatch() { return true; }

  public int groupCount() { return groups.length - 1; }

  public Map<String, Integer> namedGroups() {
    return pattern == null ? Map.of() : pattern.namedGroups();
  }

  public int start() { return bounds[0]; }

  public int end() { return bounds[1]; }

  public String group() { return groups[0]; }

  public int start(int group) { return bounds[2 * checkGroup(group)]; }

  public int end(int group) { return bounds[2 * checkGroup(group) + 1]; }

  public String group(int group) { return groups[checkGroup(group)]; }

  private int checkGroup(int group) {
    if (group < 0 || group >= groups.length)
      throw new IndexOutOfBoundsException("No group " + group);
    return group;
  }
}
