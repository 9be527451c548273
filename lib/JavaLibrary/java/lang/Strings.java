package java.lang;

import java.util.ArrayList;
import mincc.Chars;
import mincc.Checks;
import mincc.Concat;
import mincc.Machine;

/** The longer algorithms of String. Each returns the string itself where the JDK does. */
final class Strings {
  private Strings() {}

  static String fromCodePoints(int[] codePoints, int offset, int count) {
    Checks.checkStringSlice(offset, count, codePoints.length);
    Concat text = new Concat();
    for (int i = offset; i < offset + count; i++) {
      if (!Character.isValidCodePoint(codePoints[i]))
        throw new IllegalArgumentException("" + codePoints[i]);
      text.add(Character.toString(codePoints[i]));
    }
    return text.finish();
  }

  static String repeat(String text, int count) {
    if (count < 0)
      throw new IllegalArgumentException("count is negative: " + count);
    if (count == 1)
      return text;
    if (count == 0 || text.isEmpty())
      return "";
    long length = (long)text.length() * count;
    if (length > Integer.MAX_VALUE)
      throw new OutOfMemoryError("Required length exceeds implementation limit");
    char[] result = Chars.grow(text.getBackingArray(), text.length(), length);
    for (long copiedCount = text.length(); copiedCount < length; copiedCount *= 2)
      Machine.copyElements(result, 0, result, (int)copiedCount,
                           (int)Math.min(copiedCount, length - copiedCount));
    return String.wrapArray(result);
  }

  static String replace(String text, char target, char replacement) {
    if (target == replacement || text.indexOf(target) < 0)
      return text;
    char[] result = text.toCharArray();
    for (int i = 0; i < result.length; i++)
      result[i] = result[i] == target ? replacement : result[i];
    return String.wrapArray(result);
  }

  static String replace(String text, String target, String replacement) {
    int matchIndex = text.indexOf(target);
    if (matchIndex < 0)
      return text;
    Concat result = new Concat();
    int copied = 0;
    while (matchIndex >= 0) {
      result.add(text.getBackingArray(), copied, matchIndex - copied).add(replacement);
      copied = matchIndex + target.length();
      // The empty target is found once at every index, the end included.
      matchIndex =
          copied == text.length() ? -1 : text.indexOf(target, Math.max(copied, matchIndex + 1));
    }
    return result.add(text.getBackingArray(), copied, text.length() - copied).finish();
  }

  static String changeCase(String text, boolean upper) {
    char[] result = new char[text.length()];
    int length =
        Chars.changeCase(text.getBackingArray(), text.length(), upper, result, result.length);
    if (length < 0)
      return text;
    if (length != result.length) {
      result = new char[length];
      Chars.changeCase(text.getBackingArray(), text.length(), upper, result, length);
    }
    return String.wrapArray(result);
  }

  static String trim(String text) {
    char[] chars = text.getBackingArray();
    int begin = 0;
    int end = chars.length;
    while (begin < end && chars[begin] <= ' ')
      begin++;
    while (begin < end && chars[end - 1] <= ' ')
      end--;
    return text.substring(begin, end);
  }

  /** Returns the number of leading whitespace characters. */
  static int getIndentation(String text) {
    int count = 0;
    while (count < text.length() && Character.isWhitespace(text.charAt(count)))
      count++;
    return count;
  }

  static String stripTrailing(String text) {
    int end = text.length();
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1)))
      end--;
    return text.substring(0, end);
  }

  static ArrayList<String> splitLines(String text) {
    ArrayList<String> lines = new ArrayList<>();
    for (int begin = 0; begin < text.length();) {
      int end = begin;
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r')
        end++;
      lines.add(text.substring(begin, end));
      begin = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines;
  }

  static String indent(String text, int count) {
    Concat result = new Concat();
    String padding = " ".repeat(Math.max(count, 0));
    for (String line : splitLines(text)) {
      int removed = count < 0 ? (int)Math.min(-(long)count, getIndentation(line)) : 0;
      result.add(padding).add(line.substring(removed)).add('\n');
    }
    return result.finish();
  }

  static String stripIndent(String text) {
    ArrayList<String> lines = splitLines(text);
    if (text.isEmpty() || text.endsWith("\n") || text.endsWith("\r"))
      lines.add("");
    // The last line counts even when it is blank.
    int minIndentation = getIndentation(lines.get(lines.size() - 1));
    for (String line : lines)
      if (!line.isBlank())
        minIndentation = Math.min(minIndentation, getIndentation(line));
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      lines.set(i, line.isBlank() ? "" : line.substring(minIndentation).stripTrailing());
    }
    return join("\n", lines);
  }

  static String translateEscapes(String text) {
    Concat result = new Concat();
    for (int i = 0; i < text.length();) {
      char c = text.charAt(i++);
      if (c != '\\') {
        result.add(c);
        continue;
      }
      c = i < text.length() ? text.charAt(i++) : 0;
      int simpleIndex = "btnfrs'\"\\".indexOf(c);
      if (simpleIndex >= 0) {
        result.add("\b\t\n\f\r '\"\\".charAt(simpleIndex));
      } else if (isOctalDigit(c)) {
        int code = c - '0';
        int end = Math.min(i + (c <= '3' ? 2 : 1), text.length());
        while (i < end && isOctalDigit(text.charAt(i)))
          code = 8 * code + text.charAt(i++) - '0';
        result.add((char)code);
      } else if (c == '\r' && text.startsWith("\n", i)) {
        i++;
      } else if (c != '\n' && c != '\r') {
        String code = changeCase(Integer.toHexString(0x10000 | c).substring(1), true);
        throw new IllegalArgumentException("Invalid escape sequence: \\" + c + " \\\\u" + code);
      }
    }
    return result.finish();
  }

  private static boolean isOctalDigit(char c) { return c >= '0' && c <= '7'; }

  static String join(String delimiter, CharSequence[] elements) {
    Concat result = new Concat();
    for (int i = 0; i < elements.length; i++)
      result.add(i == 0 ? "" : delimiter).add(elements[i] == null ? null : elements[i].toString());
    return result.finish();
  }

  static String join(String delimiter, Iterable<? extends CharSequence> elements) {
    Concat result = new Concat();
    String separator = "";
    for (CharSequence element : elements) {
      result.add(separator).add(element == null ? null : element.toString());
      separator = delimiter;
    }
    return result.finish();
  }
}
