package java.text;

/** Iterates in both directions over a range of text. */
public interface CharacterIterator extends Cloneable {
  char DONE = '\uFFFF';

  char first();

  char last();

  char current();

  char next();

  char previous();

  char setIndex(int index);

  int getBeginIndex();

  int getEndIndex();

  int getIndex();

  Object clone();
}
