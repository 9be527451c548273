package java.text;

import mincc.Checks;
import mincc.Machine;

/** Iterates over a range of a string. */
public final class StringCharacterIterator implements CharacterIterator {
  private String text;
  private int begin;
  private int end;
  private int index;

  public StringCharacterIterator(String text) { this(text, 0); }

  public StringCharacterIterator(String text, int index) { this(text, 0, text.length(), index); }

  public StringCharacterIterator(String text, int begin, int end, int index) {
    this.text = Checks.requireNonNull(text);
    if (begin < 0 || begin > end || end > text.length())
      throw new IllegalArgumentException("Invalid substring range");
    if (index < begin || index > end)
      throw new IllegalArgumentException("Invalid position");
    this.begin = begin;
    this.end = end;
    this.index = index;
  }

  public void setText(String text) {
    end = Checks.requireNonNull(text).length();
    this.text = text;
    begin = index = 0;
  }

  public char first() { return setIndex(begin); }

  public char last() { return setIndex(Math.max(begin, end - 1)); }

  public char current() { return index < end ? text.charAt(index) : DONE; }

  public char next() { return setIndex(Math.min(index + 1, end)); }

  public char previous() { return index > begin ? setIndex(index - 1) : DONE; }

  public char setIndex(int index) {
    if (index < begin || index > end)
      throw new IllegalArgumentException("Invalid index");
    this.index = index;
    return current();
  }

  public int getBeginIndex() { return begin; }

  public int getEndIndex() { return end; }

  public int getIndex() { return index; }

  public boolean equals(Object other) {
    return other instanceof StringCharacterIterator that && text.equals(that.text) &&
        index == that.index && begin == that.begin && end == that.end;
  }

  public int hashCode() { return text.hashCode() ^ index ^ begin ^ end; }

  public Object clone() { return Machine.copy(this); }
}
