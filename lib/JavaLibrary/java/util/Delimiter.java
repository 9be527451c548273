package java.util;

import java.util.regex.Pattern;

/** The separator of a Scanner's tokens: whitespace, unless a subclass has a pattern. */
class Delimiter {
  Pattern getPattern() { return Pattern.compile("\\p{javaWhitespace}+"); }

  /** Sets the input's token, and returns true if there is one. Consumes nothing. */
  boolean findToken(ScannerInput input) {
    int offset = 0;
    int c = input.peek(0);
    while (Character.isWhitespace(c))
      c = input.peek(++offset);
    input.tokenBegin = offset;
    while (c >= 0 && !Character.isWhitespace(c))
      c = input.peek(++offset);
    input.tokenEnd = offset;
    return offset > input.tokenBegin;
  }
}
