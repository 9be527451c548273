package java.util.regex;

import java.util.ConcurrentModificationException;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import mincc.Checks;
import mincc.Concat;
import mincc.OutOfLine;
import mincc.Regex;
import mincc.stream.ObjectPipeline;
import mincc.stream.Sink;
import mincc.stream.Source;

/** Matches a pattern against one text. */
public final class Matcher extends Match implements MatchResult {
  private int regionStart;
  private int regionEnd;
  /** Where the last match ended, or -1 before the first. */
  private int lastEnd;
  private int lastStart;
  private boolean lastWasEmpty;
  private int appended;
  private int outcome;
  private boolean hasTransparentBounds;
  private boolean hasAnchoringBounds = true;

  /** Counts the changes of state, which a replacer or a stream's action must not make. */
  private int version;

  Matcher(Pattern pattern, CharSequence input) {
    this.pattern = pattern;
    groups = pattern.regex.newGroups();
    reset(input);
  }

  public Pattern pattern() { return pattern; }

  public synchronized Matcher usePattern(Pattern pattern) {
    if (pattern == null)
      throw new IllegalArgumentException("Pattern cannot be null");
    version++;
    this.pattern = pattern;
    groups = pattern.regex.newGroups();
    clearGroups();
    return this;
  }

  public Matcher reset() {
    version++;
    matched = false;
    lastEnd = -1;
    lastWasEmpty = false;
    appended = 0;
    regionStart = 0;
    regionEnd = input.length();
    return this;
  }

  public Matcher reset(CharSequence input) {
    this.input = input;
    return reset();
  }

  public Matcher region(int start, int end) {
    if (start < 0 || start > input.length())
      throw new IndexOutOfBoundsException("start");
    if (end < 0 || end > input.length())
      throw new IndexOutOfBoundsException("end");
    if (start > end)
      throw new IndexOutOfBoundsException("start > end");
    reset();
    regionStart = start;
    regionEnd = end;
    return this;
  }

  public int regionStart() { return regionStart; }

  public int regionEnd() { return regionEnd; }

  public boolean hasTransparentBounds() { return hasTransparentBounds; }

  public Matcher useTransparentBounds(boolean isTransparent) {
    hasTransparentBounds = isTransparent;
    return this;
  }

  public boolean hasAnchoringBounds() { return hasAnchoringBounds; }

  public Matcher useAnchoringBounds(boolean isAnchoring) {
    hasAnchoringBounds = isAnchoring;
    return this;
  }

  public boolean matches() { return run(regionStart, Regex.WHOLE); }

  public boolean lookingAt() { return run(regionStart, Regex.PREFIX); }

  public boolean find() {
    int start = lastEnd < 0 ? regionStart : lastWasEmpty ? lastEnd + 1 : lastEnd;
    if (start <= regionEnd)
      return run(start, Regex.FIND);
    // As on the JDK, the last match keeps its start and end, but its groups are cleared.
    clearGroups();
    return false;
  }

  public boolean find(int start) {
    if (start < 0 || start > input.length())
      throw new IndexOutOfBoundsException("Illegal start index");
    return reset().run(start, Regex.FIND);
  }

  @Override
  public int start() {
    checkMatched();
    return lastStart;
  }

  @Override
  public int end() {
    checkMatched();
    return lastEnd;
  }

  public boolean hitEnd() { return (outcome & Regex.HIT_END) != 0; }

  public boolean requireEnd() { return (outcome & Regex.REQUIRE_END) != 0; }

  public MatchResult toMatchResult() {
    Match copy = new Match();
    copy.pattern = pattern;
    copy.input = Pattern.readString(input);
    copy.groups = groups.clone();
    copy.matched = matched;
    return copy;
  }

  public Stream<MatchResult> results() {
    return new ObjectPipeline<MatchResult>(new Source() {
      private boolean started;
      private int expectedVersion;

      public boolean advance(Sink sink) {
        if (started)
          checkUnchangedSince(expectedVersion);
        started = true;
        if (!find())
          return false;
        expectedVersion = version;
        return sink.accept(toMatchResult(), 0);
      }
    });
  }

  public String replaceAll(String replacement) {
    if (!reset().find())
      return input.toString();
    Concat result = new Concat();
    do
      addReplacement(result, replacement);
    while (find());
    return finish(result);
  }

  public String replaceAll(Function<MatchResult, String> replacer) {
    Objects.requireNonNull(replacer);
    Concat result = new Concat();
    for (reset(); find();)
      addReplacement(result, callReplacer(replacer));
    return finish(result);
  }

  public String replaceFirst(String replacement) {
    if (replacement == null)
      throw new NullPointerException("replacement");
    return reset().find() ? finish(addReplacement(new Concat(), replacement)) : input.toString();
  }

  public String replaceFirst(Function<MatchResult, String> replacer) {
    Objects.requireNonNull(replacer);
    return reset().find() ? finish(addReplacement(new Concat(), callReplacer(replacer)))
                          : input.toString();
  }

  public Matcher appendReplacement(StringBuilder destination, String replacement) {
    destination.append(addReplacement(new Concat(), replacement).finish());
    return this;
  }

  public Matcher appendReplacement(StringBuffer destination, String replacement) {
    destination.append(addReplacement(new Concat(), replacement).finish());
    return this;
  }

  public StringBuilder appendTail(StringBuilder destination) {
    return destination.append(input, appended, input.length());
  }

  public StringBuffer appendTail(StringBuffer destination) {
    return destination.append(input, appended, input.length());
  }

  public static String quoteReplacement(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$");
  }

  @Override
  public String toString() {
    String last = matched && group() != null ? group() : "";
    return "java.util.regex.Matcher[pattern=" + pattern.pattern() + " region=" + regionStart + "," +
        regionEnd + " lastmatch=" + last + "]";
  }

  /** The engine indexes the text by {@code groups}, so each store to that holds the monitor. */
  @OutOfLine
  private synchronized boolean run(int start, int mode) {
    version++;
    char[] text = Pattern.readChars(input);
    // A builder can have shrunk since the region was set.
    Checks.checkStringRange(regionStart, regionEnd, text.length);
    outcome = pattern.regex.runWithBounds(text, regionStart, regionEnd, hasTransparentBounds,
                                          hasAnchoringBounds, start, lastEnd < 0 ? start : lastEnd,
                                          mode, groups);
    matched = (outcome & Regex.MATCHED) != 0;
    lastWasEmpty = matched && groups[0] == groups[1];
    if (matched) {
      lastStart = groups[0];
      lastEnd = groups[1];
    }
    return matched;
  }

  private synchronized void clearGroups() {
    for (int i = 0; i < groups.length; i++)
      groups[i] = -1;
  }

  private String callReplacer(Function<MatchResult, String> replacer) {
    int expectedVersion = version;
    String replacement = replacer.apply(this);
    checkUnchangedSince(expectedVersion);
    return replacement;
  }

  private void checkUnchangedSince(int expectedVersion) {
    if (version != expectedVersion)
      throw new ConcurrentModificationException();
  }

  /** Adds the text since the last replacement, and the replacement of this match. */
  @OutOfLine
  private Concat addReplacement(Concat result, String replacement) {
    result.add(input.subSequence(appended, start()).toString());
    Replacement.expand(replacement, this, result);
    appended = end();
    version++;
    return result;
  }

  private String finish(Concat result) {
    return result.add(input.subSequence(appended, input.length()).toString()).finish();
  }
}
