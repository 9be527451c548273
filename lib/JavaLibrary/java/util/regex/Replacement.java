package java.util.regex;

import mincc.Concat;

/** Expands a replacement text, where $1 and ${name} stand for groups and a backslash quotes. */
final class Replacement {
  private Replacement() {}

  static void expand(String template, Match match, Concat destination) {
    char[] text = template.getBackingArray();
    for (int index = 0; index < text.length;) {
      char c = text[index++];
      if (index == text.length && (c == '\\' || c == '$'))
        throw new IllegalArgumentException(c == '$'
                                               ? "Illegal group reference: group index is missing"
                                               : "character to be escaped is missing");
      if (c != '$')
        destination.add(c == '\\' ? text[index++] : c);
      else
        index = text[index] == '{' ? addNamedGroup(template, index + 1, match, destination)
                                   : addNumberedGroup(text, index, match, destination);
    }
  }

  /** Returns the index after the reference. Digits are taken while they number a group. */
  private static int addNumberedGroup(char[] text, int index, Match match, Concat destination) {
    if (!isDigit(text[index]))
      throw new IllegalArgumentException("Illegal group reference");
    int group = text[index++] - '0';
    while (index < text.length && isDigit(text[index]) &&
           group * 10 + text[index] - '0' <= match.groupCount())
      group = group * 10 + text[index++] - '0';
    addGroup(match, group, destination);
    return index;
  }

  private static int addNamedGroup(String template, int begin, Match match, Concat destination) {
    char[] text = template.getBackingArray();
    int end = begin;
    while (end < text.length &&
           (isDigit(text[end]) || (text[end] | 0x20) >= 'a' && (text[end] | 0x20) <= 'z'))
      end++;
    if (end == begin)
      throw new IllegalArgumentException("named capturing group has 0 length name");
    if (end == text.length || text[end] != '}')
      throw new IllegalArgumentException("named capturing group is missing trailing '}'");
    String name = template.substring(begin, end);
    if (isDigit(text[begin]))
      throw new IllegalArgumentException("capturing group name {" + name +
                                         "} starts with digit character");
    int group = match.pattern.regex.findNamedGroup(name);
    if (group < 0)
      throw new IllegalArgumentException("No group with name {" + name + "}");
    addGroup(match, group, destination);
    return end + 1;
  }

  private static void addGroup(Match match, int group, Concat destination) {
    String text = match.group(group);
    destination.add(text == null ? "" : text);
  }

  private static boolean isDigit(char c) { return c >= '0' && c <= '9'; }
}
