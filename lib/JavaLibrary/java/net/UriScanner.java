package java.net;

/** A cursor in a range of the text of a URI, which the parsers of its parts share. */
class UriScanner {
  final String text;
  int position;
  final int end;

  UriScanner(String text, int position, int end) {
    this.text = text;
    this.position = position;
    this.end = end;
  }

  final boolean isAt(char c) { return position < end && text.charAt(position) == c; }

  final boolean accept(String expected) {
    boolean matches = position + expected.length() <= end && text.startsWith(expected, position);
    if (matches)
      position += expected.length();
    return matches;
  }

  /** Returns the index of the next of {@code delimiters}, or the end of the range. */
  final int findAny(String delimiters) {
    int index = position;
    while (index < end && delimiters.indexOf(text.charAt(index)) < 0)
      index++;
    return index;
  }

  /** Returns the index of the next character that is not in {@code accepted}, or the end. */
  final int findNone(String accepted) {
    int index = position;
    while (index < end && accepted.indexOf(text.charAt(index)) >= 0)
      index++;
    return index;
  }

  /** Returns the end of the letters, digits and {@code punctuation} at the cursor. */
  final int findEndOfWord(String punctuation) {
    int index = position;
    while (index < end && PercentEncoding.isInSet(text.charAt(index), punctuation))
      index++;
    return index;
  }

  /** Like findEndOfWord, but also accepts escapes and visible non-ASCII characters. */
  final int findEndOfComponent(String punctuation, int limit) throws URISyntaxException {
    for (int index = position; index < limit; index++) {
      char c = text.charAt(index);
      if (PercentEncoding.isInSet(c, punctuation) || PercentEncoding.isOther(c))
        continue;
      if (c != '%')
        return index;
      if (!PercentEncoding.isEscape(text, index, limit))
        throw createError("Malformed escape pair", index);
    }
    return limit;
  }

  /** Consumes the text up to {@code limit}, provided that {@code validEnd} is not before it. */
  final String take(int limit, int validEnd, String componentName) throws URISyntaxException {
    if (validEnd < limit)
      throw createError("Illegal character in " + componentName, validEnd);
    String component = text.substring(position, limit);
    position = limit;
    return component;
  }

  final String takeComponent(int limit, String punctuation, String componentName)
      throws URISyntaxException {
    return take(limit, findEndOfComponent(punctuation, limit), componentName);
  }

  final URISyntaxException createError(String reason, int index) {
    return new URISyntaxException(text, reason, index);
  }
}
