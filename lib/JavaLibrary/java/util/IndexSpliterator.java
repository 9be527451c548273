package java.util;

import java.util.function.Consumer;
import mincc.Machine;

/**
 * A spliterator over a range of indices, which splits in halves. It is late-binding: the range and
 * the source's modification count are read on first use.
 */
abstract class IndexSpliterator<T> implements Spliterator<T> {
  static final int EXACTLY_SIZED = SIZED | SUBSIZED;

  private final int characteristics;

  int position;

  /** Exclusive, and negative until the spliterator is bound. */
  private int end = -1;

  IndexSpliterator(int characteristics) { this.characteristics = characteristics | EXACTLY_SIZED; }

  /** Records the state of the source, and returns the end of the range. */
  abstract int bind();

  abstract T getElement(int index);

  /** Throws ConcurrentModificationException if the source has changed since it was bound. */
  void checkUnmodified() {}

  public final int characteristics() { return characteristics; }

  public final long estimateSize() { return getEnd() - position; }

  public boolean tryAdvance(Consumer<? super T> action) {
    if (!advanceUnchecked(action))
      return false;
    checkUnmodified();
    return true;
  }

  public final void forEachRemaining(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    int to = getEnd();
    int from = position;
    position = to;
    for (int i = from; i < to; i++)
      action.accept(getElement(i));
    checkUnmodified();
  }

  public final Spliterator<T> trySplit() {
    int middle = (getEnd() + position) >>> 1;
    if (middle <= position)
      return null;
    IndexSpliterator<T> prefix = (IndexSpliterator<T>)Machine.copy(this);
    prefix.end = position = middle;
    return prefix;
  }

  final boolean advanceUnchecked(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    if (getEnd() <= position)
      return false;
    action.accept(getElement(position++));
    return true;
  }

  private int getEnd() {
    if (end < 0)
      end = bind();
    return end;
  }

  /** The first {@code length} elements of an array. */
  static final class OfArray<T> extends IndexSpliterator<T> {
    private final Object[] array;
    private final int length;
    private final Comparator<? super T> comparator;

    OfArray(Object[] array, int length, int characteristics, Comparator<? super T> comparator) {
      super(characteristics);
      this.array = array;
      this.length = length;
      this.comparator = comparator;
    }

    public Comparator<? super T> getComparator() {
      return hasCharacteristics(SORTED) ? comparator : super.getComparator();
    }

    int bind() { return length; }

    T getElement(int index) { return (T)array[index]; }
  }

  /** Any list with random access. Only an AbstractList has a modification count to check. */
  static final class OfList<T> extends IndexSpliterator<T> {
    private final List<T> list;
    private int version;

    OfList(List<T> list) {
      super(ORDERED);
      this.list = list;
    }

    int bind() {
      if (list instanceof AbstractList<T> abstractList)
        version = abstractList.getModCount();
      return list.size();
    }

    T getElement(int index) {
      try {
        return list.get(index);
      } catch (IndexOutOfBoundsException outOfBounds) {
        throw new ConcurrentModificationException();
      }
    }

    void checkUnmodified() {
      if (list instanceof AbstractList<T> abstractList)
        abstractList.checkUnchangedSince(version);
    }
  }
}
