package java.util.regex;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mincc.Chars;
import mincc.Internal;
import mincc.Machine;
import mincc.OutOfLine;
import mincc.Regex;

/** A regular expression. */
public final class Pattern implements Serializable {
  public static final int UNIX_LINES = 1;
  public static final int CASE_INSENSITIVE = 2;
  public static final int COMMENTS = 4;
  public static final int MULTILINE = 8;
  public static final int LITERAL = 16;
  public static final int DOTALL = 32;
  public static final int UNICODE_CASE = 64;
  public static final int UNICODE_CHARACTER_CLASS = 256;

  private static final int ALL_FLAGS = 511;
  private static final int CACHE_SIZE = 16;
  private static Pattern[] cache;

  @Internal public final Regex regex;

  /** The character if the pattern is a single literal character, or else -1. */
  private final int literalChar;

  private Pattern(String source, int flags) {
    regex = new Regex(source, flags);
    int singleChar = source.length() == 1 && flags == 0 ? source.charAt(0) : -1;
    // Regex has rejected any other metacharacter.
    literalChar = singleChar > 127 || singleChar == '.' || singleChar == '^' || singleChar == '$' ||
                          singleChar == '|'
                      ? -1
                      : singleChar;
  }

  public static Pattern compile(String regex) { return new Pattern(regex, 0); }

  public static Pattern compile(String regex, int flags) {
    if ((flags & ~ALL_FLAGS) != 0)
      throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
    return new Pattern(regex, flags);
  }

  /** Like compile, but caches recent patterns, so that a loop compiles its pattern once. */
  @Internal
  @OutOfLine
  public static Pattern compileCached(String regex) {
    if (cache == null)
      cache = new Pattern[CACHE_SIZE];
    int slot = regex.hashCode() & CACHE_SIZE - 1;
    Pattern cached = cache[slot];
    return cached != null && cached.pattern().equals(regex) ? cached
                                                            : (cache[slot] = compile(regex));
  }

  public static boolean matches(String regex, CharSequence input) {
    return compileCached(regex).matcher(input).matches();
  }

  public static String quote(String text) {
    return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
  }

  public String pattern() { return regex.source; }

  public int flags() { return regex.getFlags(); }

  @Override
  public String toString() {
    return pattern();
  }

  public Map<String, Integer> namedGroups() {
    Map<String, Integer> groups = new HashMap<String, Integer>();
    String source = pattern();
    // The engine rejects a candidate that is quoted, in a class or in a comment.
    for (int open = source.indexOf('<'); open >= 0; open = source.indexOf('<', open + 1)) {
      String name = source.substring(open + 1, Math.max(source.indexOf('>', open), open + 1));
      if (regex.findNamedGroup(name) >= 0)
        groups.put(name, regex.findNamedGroup(name));
    }
    return Map.<String, Integer>copyOf(groups);
  }

  public Matcher matcher(CharSequence input) { return new Matcher(this, input); }

  public Predicate<String> asPredicate() { return text -> matcher(text).find(); }

  public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }

  public String[] split(CharSequence input) { return split(input, 0); }

  public String[] split(CharSequence input, int limit) {
    return splitString(readString(input), limit, false);
  }

  public String[] splitWithDelimiters(CharSequence input, int limit) {
    return splitString(readString(input), limit, true);
  }

  public Stream<String> splitAsStream(CharSequence input) { return Arrays.stream(split(input)); }

  /** Uses the engine directly, so that a program which only splits does not compile Matcher. */
  @Internal
  @OutOfLine
  public String[] splitString(String input, int limit, boolean keepsDelimiters) {
    char[] text = input.getBackingArray();
    int[] match = literalChar < 0 ? regex.newGroups() : null;
    String[] parts = new String[literalChar < 0 || limit > 0 ? 8 : countLiteralChar(text) + 1];
    int count = 0;
    int begin = 0;
    for (int start = 0, splitCount = 0; start <= text.length && splitCount + 1 != limit;) {
      int from = literalChar < 0 ? find(text, start, begin, match)
                                 : Chars.findCodePoint(text, start, text.length, literalChar);
      if (from < 0)
        break;
      int to = literalChar < 0 ? match[1] : from + 1;
      // An empty match at index 0 produces no leading empty string.
      if (to > 0) {
        // There must be capacity for the last part too.
        if (count + (keepsDelimiters ? 2 : 1) >= parts.length)
          parts = resize(parts, count, 2 * count + 4);
        parts[count++] = Chars.toString(text, begin, from);
        if (keepsDelimiters)
          parts[count++] = Chars.toString(text, from, to);
        splitCount++;
      }
      begin = to;
      start = from == to ? to + 1 : to;
    }
    parts[count++] = input.substring(begin);
    while (begin > 0 && limit == 0 && count > 0 && parts[count - 1].isEmpty())
      count--;
    return count == parts.length ? parts : resize(parts, count, count);
  }

  /**
   * The result must not be modified. A user-defined CharSequence need not override
   * {@code toString}.
   */
  static char[] readChars(CharSequence input) {
    if (input instanceof String || input instanceof StringBuilder || input instanceof StringBuffer)
      return input.toString().getBackingArray();
    char[] chars = new char[input.length()];
    for (int i = 0; i < chars.length; i++)
      chars[i] = input.charAt(i);
    return chars;
  }

  static String readString(CharSequence input) {
    return input instanceof String text ? text : String.wrapArray(readChars(input));
  }

  /** Returns the start of the next match, or -1. */
  private int find(char[] text, int start, int lastEnd, int[] match) {
    int outcome = regex.run(text, 0, text.length, start, lastEnd, Regex.FIND, match);
    return (outcome & Regex.MATCHED) != 0 ? match[0] : -1;
  }

  private int countLiteralChar(char[] text) {
    int count = 0;
    for (char c : text)
      count += c == literalChar ? 1 : 0;
    return count;
  }

  private static String[] resize(String[] parts, int count, int capacity) {
    String[] resized = new String[capacity];
    Machine.copyElements(parts, 0, resized, 0, count);
    return resized;
  }
}
