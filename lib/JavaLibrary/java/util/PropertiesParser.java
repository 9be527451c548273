package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/** Reads the line-oriented format of {@code Properties.load}. */
final class PropertiesParser {
  private PropertiesParser() {}

  static void parse(Reader reader, Properties result) throws IOException {
    BufferedReader lines = new BufferedReader(reader);
    StringBuilder entry = new StringBuilder();
    boolean isContinued = false;
    for (String line; (line = lines.readLine()) != null;) {
      int begin = skipWhitespace(line, 0);
      boolean isComment =
          entry.isEmpty() && (line.startsWith("#", begin) || line.startsWith("!", begin));
      isContinued = !isComment && countTrailingBackslashes(line) % 2 == 1;
      if (isComment)
        continue;
      entry.append(line, begin, line.length() - (isContinued ? 1 : 0));
      if (!isContinued && !entry.isEmpty()) {
        parseEntry(entry.toString(), result);
        entry.setLength(0);
      }
    }
    if (isContinued)
      parseEntry(entry.toString(), result);
  }

  /** entry: key whitespace* [("=" | ":") whitespace*] value */
  private static void parseEntry(String entry, Properties result) {
    int keyEnd = 0;
    while (keyEnd < entry.length() && "=: \t\f".indexOf(entry.charAt(keyEnd)) < 0)
      keyEnd += entry.charAt(keyEnd) == '\\' ? 2 : 1;
    int valueBegin = skipWhitespace(entry, keyEnd);
    if (entry.startsWith("=", valueBegin) || entry.startsWith(":", valueBegin))
      valueBegin = skipWhitespace(entry, valueBegin + 1);
    result.put(unescape(entry.substring(0, keyEnd)), unescape(entry.substring(valueBegin)));
  }

  private static int skipWhitespace(String text, int index) {
    while (index < text.length() && " \t\f".indexOf(text.charAt(index)) >= 0)
      index++;
    return index;
  }

  private static int countTrailingBackslashes(String line) {
    int count = 0;
    while (count < line.length() && line.charAt(line.length() - 1 - count) == '\\')
      count++;
    return count;
  }

  private static String unescape(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '\\') {
        result.append(c);
      } else if (text.charAt(++i) == 'u') {
        result.append(parseCodeUnit(text, i + 1));
        i += 4;
      } else {
        int control = PropertiesWriter.ESCAPE_LETTERS.indexOf(text.charAt(i));
        result.append(control < 0 ? text.charAt(i) : PropertiesWriter.CONTROLS.charAt(control));
      }
    }
    return result.toString();
  }

  private static char parseCodeUnit(String text, int begin) {
    for (int i = begin; i < begin + 4; i++)
      if (i >= text.length() || !HexFormat.isHexDigit(text.charAt(i)))
        throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
    return (char)HexFormat.fromHexDigits(text, begin, begin + 4);
  }
}
