package java.util;

import mincc.Checks;
import mincc.OutOfLine;

/** Splits a string at any of a set of delimiter characters. */
public class StringTokenizer implements Enumeration<Object> {
  private final String text;
  private final boolean returnDelimiters;
  private String delimiters;
  /** A bit for each delimiter below 64, which includes the default delimiters. */
  private long lowDelimiters;
  private boolean hasHighDelimiters;
  private int position;

  public StringTokenizer(String text) { this(text, " \t\n\r\f"); }

  public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

  public StringTokenizer(String text, String delimiters, boolean returnDelimiters) {
    this.text = Checks.requireNonNull(text);
    this.returnDelimiters = returnDelimiters;
    setDelimiters(delimiters);
  }

  @OutOfLine
  public boolean hasMoreTokens() {
    return findTokenStart(position) < text.length();
  }

  @OutOfLine
  public String nextToken() {
    position = findTokenStart(position);
    if (position == text.length())
      throw new NoSuchElementException();
    int begin = position;
    position = findTokenEnd(begin);
    return text.substring(begin, position);
  }

  public String nextToken(String delimiters) {
    setDelimiters(delimiters);
    return nextToken();
  }

  public int countTokens() {
    int count = 0;
    for (int index = findTokenStart(position); index < text.length();
         index = findTokenStart(findTokenEnd(index)))
      count++;
    return count;
  }

  @Override
  public boolean hasMoreElements() {
    return hasMoreTokens();
  }

  @Override
  public Object nextElement() {
    return nextToken();
  }

  @OutOfLine
  private void setDelimiters(String characters) {
    delimiters = characters;
    lowDelimiters = 0;
    hasHighDelimiters = false;
    // Null is no error until a token is requested.
    if (characters == null)
      return;
    for (char c : characters.getBackingArray()) {
      if (c < Long.SIZE)
        lowDelimiters |= 1L << c;
      else
        hasHighDelimiters = true;
    }
  }

  /** The number of chars in the delimiter at an index, or 0 if none is there. */
  private int getDelimiterLength(int index) {
    char c = text.getBackingArray()[index];
    if (c < Long.SIZE)
      return (int)(lowDelimiters >>> c) & 1;
    return hasHighDelimiters ? findDelimiter(index) : 0;
  }

  /** Compares whole code points, so half of a surrogate pair matches nothing. */
  @OutOfLine
  private int findDelimiter(int index) {
    if (index > 0 && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index)))
      return 0;
    int codePoint = text.codePointAt(index);
    for (int i = 0; i < delimiters.length(); i += Character.charCount(delimiters.codePointAt(i)))
      if (delimiters.codePointAt(i) == codePoint)
        return Character.charCount(codePoint);
    return 0;
  }

  private int findTokenStart(int index) {
    Checks.requireNonNull(delimiters);
    for (int delimiterLength = 0; !returnDelimiters && index < text.length() &&
                                  (delimiterLength = getDelimiterLength(index)) > 0;)
      index += delimiterLength;
    return index;
  }

  private int findTokenEnd(int begin) {
    int end = begin;
    while (end < text.length() && getDelimiterLength(end) == 0)
      end++;
    return end > begin ? end : begin + getDelimiterLength(begin);
  }
}
