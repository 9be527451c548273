package java.time.format;

import java.time.temporal.TemporalField;

/** The text that a DateTimeFormatter is parsing, and the fields found so far. */
final class ParseContext {
  final String text;
  final DateTimeFormatter formatter;
  Parsed parsed = new Parsed();
  boolean isCaseSensitive = true;
  boolean isStrict = true;
  /** Lower than the text's length while a padded element is parsed. */
  int limit;

  ParseContext(String text, DateTimeFormatter formatter) {
    this.text = text;
    this.formatter = formatter;
    limit = text.length();
  }

  boolean matches(int index, String expected) {
    return index + expected.length() <= limit &&
        text.regionMatches(!isCaseSensitive, index, expected, 0, expected.length());
  }

  boolean isAt(int index, char expected) { return index < limit && text.charAt(index) == expected; }

  /** Returns the value of the digit at {@code index}, or -1. */
  int getDigit(int index) { return getDigit(index, formatter.getDecimalStyle().getZeroDigit()); }

  int getDigit(int index, char zero) {
    int digit = index < limit ? text.charAt(index) - zero : -1;
    return digit >= 0 && digit <= 9 ? digit : -1;
  }

  /** Returns the index in {@code names} of the longest that matches at {@code index}, or -1. */
  int findLongest(int index, String[] names) {
    int best = -1;
    for (int i = 0; i < names.length; i++)
      if (matches(index, names[i]) && (best < 0 || names[i].length() >= names[best].length()))
        best = i;
    return best;
  }

  /** Returns {@code end}, or an error at {@code start} if the field had another value. */
  int setField(TemporalField field, long value, int start, int end) {
    Long old = parsed.values.put(field, value);
    return old != null && old != value ? ~start : end;
  }
}
