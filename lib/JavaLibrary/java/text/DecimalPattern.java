package java.text;

import mincc.Concat;

/**
 * The positive or negative subpattern of a DecimalFormat: a prefix, a numeric part and a suffix.
 */
final class DecimalPattern {
  // In an affix, these private-use characters stand for the symbols in SPECIAL_CHARACTERS.
  static final char CURRENCY_SYMBOL = 0xF8FE;
  static final char CURRENCY_CODE = 0xF8FF;
  static final char MINUS = 0xF8FB;
  static final char PERCENT = 0xF8FC;
  static final char PER_MILLE = 0xF8FD;
  /** The pattern's characters for MINUS to CURRENCY_SYMBOL. */
  static final String SPECIAL_CHARACTERS = "-%\u2030\u00A4";

  private final String pattern;
  private final boolean isNegative;
  /** The parse position. After construction, it is at the ';' or the end of the pattern. */
  int position;

  final String prefix;
  final String suffix;
  int multiplier = 1;
  int leadingOptional;
  int required;
  int trailingOptional;
  /** The number of digits before the point, or -1 if there is no point. */
  int point = -1;
  int groupSize = -1;
  int exponentDigits;

  DecimalPattern(String pattern, int start) {
    this.pattern = pattern;
    position = start;
    isNegative = start > 0;
    prefix = parseAffix(false);
    parseNumber();
    suffix = parseAffix(true);
  }

  int countDigits() { return leadingOptional + required + trailingOptional; }

  IllegalArgumentException createError(String message) {
    return new IllegalArgumentException(message + " pattern \"" + pattern + "\"");
  }

  /** Returns the characters of a pattern for the private-use character {@code symbol}. */
  static String spellSymbol(char symbol) {
    return symbol == CURRENCY_CODE ? "\u00A4\u00A4"
                                   : "" + SPECIAL_CHARACTERS.charAt(symbol - MINUS);
  }

  /** The inverse of parsing an affix. The characters in {@code reserved} need quotes. */
  static String quoteAffix(String affix, String reserved) {
    String pattern = "";
    for (int start = 0, end; start < affix.length(); start = end + 1) {
      boolean needsQuotes = false;
      for (end = start; end < affix.length() && !isSymbol(affix.charAt(end)); end++)
        needsQuotes |= reserved.indexOf(affix.charAt(end)) >= 0;
      String literal = affix.substring(start, end).replace("'", "''");
      pattern += needsQuotes ? "'" + literal + "'" : literal;
      if (end < affix.length())
        pattern += spellSymbol(affix.charAt(end));
    }
    return pattern;
  }

  static boolean isSymbol(char c) { return c >= MINUS && c <= CURRENCY_CODE; }

  private boolean consume(char c) {
    boolean found = position < pattern.length() && pattern.charAt(position) == c;
    position += found ? 1 : 0;
    return found;
  }

  private boolean isAtNumber() {
    return position < pattern.length() && "#0,.".indexOf(pattern.charAt(position)) >= 0;
  }

  private String parseAffix(boolean isSuffix) {
    Concat affix = new Concat();
    boolean quoted = false;
    while (position < pattern.length()) {
      char c = pattern.charAt(position);
      if (!quoted && (c == ';' || isAtNumber() && !isSuffix))
        break;
      if (!quoted && isAtNumber()) {
        // Digits that come after the suffix has begun still belong to the number.
        parseNumber();
        continue;
      }
      position++;
      if (c == '\'' && !consume('\''))
        quoted = !quoted;
      else
        affix.add(quoted ? c : interpret(c));
    }
    if (quoted)
      throw createError("Malformed");
    if (!isSuffix && position < pattern.length() && !isAtNumber())
      throw createError("Unquoted special character ';' in");
    return affix.finish();
  }

  private char interpret(char c) {
    if (c == '\u00A4')
      return consume(c) ? CURRENCY_CODE : CURRENCY_SYMBOL;
    if (c == '%' || c == '\u2030') {
      if (multiplier != 1)
        throw createError("Too many percent/per mille characters in");
      multiplier = c == '%' ? 100 : 1000;
      return c == '%' ? PERCENT : PER_MILLE;
    }
    return c == '-' ? MINUS : c;
  }

  private void parseNumber() {
    if (isNegative) {
      // The negative subpattern contributes only its affixes.
      while (isAtNumber() || pattern.startsWith("E", position))
        position++;
      return;
    }
    while (isAtNumber()) {
      char c = pattern.charAt(position++);
      if (c == ',') {
        groupSize = 0;
      } else if (c == '.') {
        if (point >= 0)
          throw createError("Multiple decimal separators in");
        point = countDigits();
      } else {
        addDigit(c);
      }
    }
    if (!consume('E'))
      return;
    if (exponentDigits > 0)
      throw createError("Multiple exponential symbols in");
    while (consume('0'))
      exponentDigits++;
    if (exponentDigits == 0 || leadingOptional + required == 0)
      throw createError("Malformed exponential");
  }

  private void addDigit(char c) {
    if (c == '0' && trailingOptional > 0)
      throw createError("Unexpected '0' in");
    if (c == '0')
      required++;
    else if (required > 0)
      trailingOptional++;
    else
      leadingOptional++;
    if (groupSize >= 0 && point < 0)
      groupSize++;
  }
}
