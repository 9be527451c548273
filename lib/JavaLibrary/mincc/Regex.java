package mincc;

import java.util.regex.PatternSyntaxException;

/** A compiled regular expression: the Java interface to the engine in JavaNatives/Regex. */
public final class Regex {
  // The match modes, as in Matcher.cpp.
  public static final int FIND = 0;
  public static final int PREFIX = 1;
  public static final int WHOLE = 2;

  // The bits of an outcome.
  public static final int MATCHED = 1;
  public static final int HIT_END = 2;
  public static final int REQUIRE_END = 4;

  /** The error index that denotes valid syntax which the engine does not support. */
  private static final int UNSUPPORTED = -2;

  public final String source;
  private final int initialFlags;
  private int[] program = new int[64];

  @OutOfLine
  public Regex(String source, int flags) {
    this.source = source;
    initialFlags = flags;
    while (true) {
      int length =
          compile(source.getBackingArray(), source.length(), flags, program, program.length);
      if (length < 0)
        throw createSyntaxException();
      if (length <= program.length)
        break;
      program = new int[length];
    }
  }

  /** An array for the start and the end of each group, the whole match first. */
  public int[] newGroups() { return new int[2 * program[0]]; }

  public int getFlags() { return program[1]; }

  /** The number of the group that has this name, or -1. */
  public int findNamedGroup(String name) {
    return findNamedGroup(source.getBackingArray(), source.length(), initialFlags,
                          name.getBackingArray(), name.length());
  }

  /** Matches from {@code start} in the region [from, to); {@code lastEnd} is where \G holds. */
  public int run(char[] text, int from, int to, int start, int lastEnd, int mode, int[] groups) {
    return run(program, text, from, to, from, to, to, start, lastEnd, mode, groups);
  }

  /** As run. Look-arounds see past transparent bounds, and anchors match only at anchoring ones. */
  public int runWithBounds(char[] text, int from, int to, boolean isTransparent,
                           boolean isAnchoring, int start, int lastEnd, int mode, int[] groups) {
    Checks.checkRacyRange(text, from, start);
    Checks.checkRacyRange(text, start, to);
    return run(program, text, isTransparent ? 0 : from, isTransparent ? text.length : to,
               isAnchoring ? from : 0, isAnchoring ? to : text.length, to, start, lastEnd, mode,
               groups);
  }

  /** Matches in [start, horizon), while anchors and look-arounds see all of [0, length). */
  public int runTransparently(char[] text, int length, int start, int horizon, int mode,
                              int[] groups) {
    Checks.checkRacyRange(text, start, horizon);
    Checks.checkRacyRange(text, horizon, length);
    return run(program, text, 0, length, 0, length, horizon, start, start, mode, groups);
  }

  @Cold
  private PatternSyntaxException createSyntaxException() {
    char[] description = new char[source.length() + 80];
    int[] index = new int[1];
    int length = describeError(source.getBackingArray(), source.length(), initialFlags, description,
                               description.length, index);
    if (index[0] == UNSUPPORTED)
      Support.unsupported("the regular expression '" + source + "'");
    return new PatternSyntaxException(Chars.toString(description, 0, length), source, index[0]);
  }

  @Symbol("mincc_java_regex_compile")
  private static native int compile(char[] pattern, int length, int flags, int[] destination,
                                    int capacity);

  @Symbol("mincc_java_regex_explain")
  private static native int describeError(char[] pattern, int length, int flags, char[] destination,
                                          int capacity, int[] index);

  @Symbol("mincc_java_regex_group_named")
  private static native int findNamedGroup(char[] pattern, int length, int flags, char[] name,
                                           int nameLength);

  @Symbol("mincc_java_regex_run")
  private static native int run(int[] program, char[] text, int from, int to, int anchorFrom,
                                int anchorTo, int horizon, int start, int lastEnd, int mode,
                                int[] groups);
}
