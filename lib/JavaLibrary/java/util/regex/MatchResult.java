package java.util.regex;

import java.util.Map;
import java.util.Objects;

/** Where a pattern and its groups matched. */
public interface MatchResult {
  int start();

  int start(int group);

  default int start(String name) { return start(getGroupNumber(name)); }

  int end();

  int end(int group);

  default int end(String name) { return end(getGroupNumber(name)); }

  String group();

  String group(int group);

  default String group(String name) { return group(getGroupNumber(name)); }

  int groupCount();

  default Map<String, Integer> namedGroups() {
    throw new UnsupportedOperationException("namedGroups()");
  }

  default boolean hasMatch() { throw new UnsupportedOperationException("hasMatch()"); }

  private int getGroupNumber(String name) {
    Integer group = namedGroups().get(Objects.requireNonNull(name, "Group name"));
    if (group == null)
      throw new IllegalArgumentException("No group with name <" + name + ">");
    return group;
  }
}
