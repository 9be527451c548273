package java.text;

import java.util.Locale;
import java.util.Objects;
import mincc.Machine;
import mincc.Support;
import mincc.Symbol;

/** Finds the boundaries of the characters, words, lines or sentences of a text. */
public abstract class BreakIterator implements Cloneable {
  public static final int DONE = -1;

  protected BreakIterator() {}

  public static BreakIterator getCharacterInstance() {
    return getCharacterInstance(Locale.getDefault());
  }

  public static BreakIterator getCharacterInstance(Locale locale) {
    Objects.requireNonNull(locale);
    return new SegmentIterator(BreakIterator::findGraphemeEnd);
  }

  public static BreakIterator getWordInstance() { return getWordInstance(Locale.getDefault()); }

  public static BreakIterator getWordInstance(Locale locale) {
    checkNeedsNoDictionary(locale);
    return new SegmentIterator(BreakIterator::findWordEnd);
  }

  public static BreakIterator getLineInstance() { return getLineInstance(Locale.getDefault()); }

  public static BreakIterator getLineInstance(Locale locale) {
    checkNeedsNoDictionary(locale);
    return new SegmentIterator(BreakIterator::findLineEnd);
  }

  public static BreakIterator getSentenceInstance() {
    return getSentenceInstance(Locale.getDefault());
  }

  public static BreakIterator getSentenceInstance(Locale locale) {
    Objects.requireNonNull(locale);
    return new SegmentIterator(BreakIterator::findSentenceEnd);
  }

  public abstract int first();

  public abstract int last();

  public abstract int next(int count);

  public abstract int next();

  public abstract int previous();

  public abstract int following(int offset);

  public int preceding(int offset) {
    int boundary = following(offset);
    while (boundary >= offset && boundary != DONE)
      boundary = previous();
    return boundary;
  }

  public boolean isBoundary(int offset) { return offset == 0 || checkBoundary(offset); }

  public abstract int current();

  public abstract CharacterIterator getText();

  public void setText(String text) { setText(new StringCharacterIterator(text)); }

  public abstract void setText(CharacterIterator text);

  @Override
  public Object clone() {
    return Machine.copy(this);
  }

  private boolean checkBoundary(int offset) {
    int boundary = following(offset - 1);
    if (boundary == DONE)
      throw new IllegalArgumentException();
    return boundary == offset;
  }

  private static void checkNeedsNoDictionary(Locale locale) {
    if (locale.getLanguage().equals("th"))
      Support.unsupported("the word and line boundaries of Thai");
  }

  @Symbol("mincc_java_grapheme_end")
  private static native int findGraphemeEnd(char[] text, int length, int start);

  @Symbol("mincc_java_word_end")
  private static native int findWordEnd(char[] text, int length, int start);

  @Symbol("mincc_java_line_end")
  private static native int findLineEnd(char[] text, int length, int start);

  @Symbol("mincc_java_sentence_end")
  private static native int findSentenceEnd(char[] text, int length, int start);
}
