package java.lang;

import java.util.stream.IntStream;
import mincc.Checks;

/** A readable sequence of characters. */
public interface CharSequence {
  int length();

  char charAt(int index);

  CharSequence subSequence(int start, int end);

  @Override String toString();

  default boolean isEmpty() { return length() == 0; }

  default void getChars(int begin, int end, char[] destination, int index) {
    Checks.checkRange(begin, end, length());
    Checks.checkIndex(index, destination.length - (end - begin) + 1);
    for (int i = begin; i < end; i++)
      destination[index++] = charAt(i);
  }

  default IntStream chars() { return IntStream.range(0, length()).map(index -> charAt(index)); }

  default IntStream codePoints() {
    return IntStream
        .iterate(0,
                 index -> index < length(), index -> Character.offsetByCodePoints(this, index, 1))
        .map(index -> Character.codePointAt(this, index));
  }

  static int compare(CharSequence a, CharSequence b) {
    return AbstractStringBuilder.sequenceToString(Checks.requireNonNull(a))
        .compareTo(AbstractStringBuilder.sequenceToString(Checks.requireNonNull(b)));
  }
}
