package java.util.regex;

import java.util.Map;
import java.util.Objects;

/** The result of one match: a matcher's latest, or a copy from toMatchResult. */
class Match implements MatchResult {
  Pattern pattern;
  CharSequence input;
  /** The start and the end of each group, or -1 for a group that did not match. */
  int[] groups;
  boolean matched;

  @Override
  public boolean hasMatch() {
    return matched;
  }

  @Override
  public int groupCount() {
    return groups.length / 2 - 1;
  }

  @Override
  public int start() {
    return start(0);
  }

  @Override
  public int start(int group) {
    return groups[getGroupOffset(group)];
  }

  @Override
  public int start(String name) {
    return start(resolveGroupName(name));
  }

  @Override
  public int end() {
    return end(0);
  }

  @Override
  public int end(int group) {
    return groups[getGroupOffset(group) + 1];
  }

  @Override
  public int end(String name) {
    return end(resolveGroupName(name));
  }

  @Override
  public String group() {
    return group(0);
  }

  @Override
  public String group(int group) {
    return start(group) < 0 ? null : input.subSequence(start(group), end(group)).toString();
  }

  @Override
  public String group(String name) {
    return group(resolveGroupName(name));
  }

  @Override
  public Map<String, Integer> namedGroups() {
    return pattern.namedGroups();
  }

  final void checkMatched() {
    if (!matched)
      throw new IllegalStateException("No match found");
  }

  private int getGroupOffset(int group) {
    checkMatched();
    if (group < 0 || group > groupCount())
      throw new IndexOutOfBoundsException("No group " + group);
    return 2 * group;
  }

  private int resolveGroupName(String name) {
    Objects.requireNonNull(name, "Group name");
    checkMatched();
    int group = pattern.regex.findNamedGroup(name);
    if (group < 0)
      throw new IllegalArgumentException("No group with name <" + name + ">");
    return group;
  }
}
