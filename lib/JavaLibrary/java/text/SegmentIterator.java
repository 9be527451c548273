package java.text;

import java.util.BitSet;

/** A BreakIterator that divides its whole text when it is set. Its position is the text's index. */
final class SegmentIterator extends BreakIterator {
  interface Rule {
    /** Returns the end of the segment that begins at {@code start}. */
    int findEnd(char[] text, int length, int start);
  }

  private final Rule rule;
  private CharacterIterator text;
  /** Relative to the text's begin index. */
  private BitSet boundaries;

  SegmentIterator(Rule rule) {
    this.rule = rule;
    setText("");
  }

  public CharacterIterator getText() { return text; }

  public void setText(CharacterIterator newText) {
    char[] chars = new char[newText.getEndIndex() - newText.getBeginIndex()];
    for (int i = 0; i < chars.length; i++)
      chars[i] = i == 0 ? newText.first() : newText.next();
    boundaries = new BitSet(chars.length + 1);
    for (int start = 0; start < chars.length; start = rule.findEnd(chars, chars.length, start))
      boundaries.set(start);
    boundaries.set(chars.length);
    text = newText;
    first();
  }

  public int current() { return text.getIndex(); }

  public int first() { return moveTo(0); }

  public int last() { return moveTo(boundaries.length() - 1); }

  public int next() { return following(current()); }

  public int previous() { return preceding(current()); }

  public int next(int count) {
    int boundary = current();
    for (; count != 0 && boundary != DONE; count -= Integer.signum(count))
      boundary = count > 0 ? next() : previous();
    return boundary;
  }

  public int following(int offset) { return moveTo(boundaries.nextSetBit(seek(offset) + 1)); }

  public int preceding(int offset) { return moveTo(boundaries.previousSetBit(seek(offset) - 1)); }

  public boolean isBoundary(int offset) {
    return toRelative(offset) == 0 || following(offset - 1) == offset;
  }

  public Object clone() {
    SegmentIterator copy = (SegmentIterator)super.clone();
    copy.text = (CharacterIterator)text.clone();
    return copy;
  }

  public boolean equals(Object other) {
    return other instanceof SegmentIterator that && rule == that.rule && text.equals(that.text);
  }

  public int hashCode() { return rule.hashCode(); }

  private int toRelative(int offset) {
    if (offset < text.getBeginIndex() || offset > text.getEndIndex())
      throw new IllegalArgumentException("offset out of bounds");
    return offset - text.getBeginIndex();
  }

  /** Moves to {@code offset}, and returns it relative to the begin index. */
  private int seek(int offset) {
    int relative = toRelative(offset);
    text.setIndex(offset);
    return relative;
  }

  /** Returns DONE, without moving, if {@code relative} is negative. */
  private int moveTo(int relative) {
    if (relative < 0)
      return DONE;
    text.setIndex(text.getBeginIndex() + relative);
    return text.getIndex();
  }
}
