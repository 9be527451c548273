package java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import mincc.Machine;

/** A sublist of an {@link ArrayList}, which works directly on the list's array. */
final class ArraySubList<E> extends SubList<E> implements RandomAccess {
  private final ArrayList<E> list;

  /** {@code from} and {@code to} are indices in {@code list}. */
  ArraySubList(ArrayList<E> list, SubList<E> parent, int from, int to) {
    super(list, parent, from, to - from);
    this.list = list;
    // Unlike in other lists, a sublist of an invalidated sublist is invalid too.
    if (parent != null)
      modCount = parent.modCount;
  }

  public E get(int index) { return (E)list.slots[toElementIndex(index)]; }

  public E set(int index, E element) {
    E old = get(index);
    list.slots[offset + index] = element;
    return old;
  }

  public Object[] toArray() {
    Object[] array = new Object[size()];
    Machine.copyRacyElements(list.slots, offset, array, 0, array.length);
    return array;
  }

  public ListIterator<E> listIterator(int index) {
    checkPosition(index, size());
    return new IndexCursor.OfArray<E>(this, index);
  }

  public List<E> subList(int from, int to) {
    checkRange(from, to, getStoredSize());
    return new ArraySubList<E>(list, this, offset + from, offset + to);
  }

  public Spliterator<E> spliterator() {
    list.checkUnchangedSince(modCount);
    return new ArrayList.ArrayListSpliterator<E>(list) {
      int bind() {
        super.bind();
        version = modCount;
        position = offset;
        return offset + getStoredSize();
      }
    };
  }

  public boolean removeAll(Collection<?> elements) { return filter(elements, false); }

  public boolean retainAll(Collection<?> elements) { return filter(elements, true); }

  public boolean removeIf(Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    int oldListSize = list.getStoredSize();
    boolean changed = list.removeMatchesInRange(filter, offset, offset + size());
    updateSize(oldListSize);
    return changed;
  }

  public void replaceAll(UnaryOperator<E> operator) {
    list.replaceRange(operator, offset, offset + size());
  }

  /** Unlike sorting the whole list, this does not invalidate other sublists. */
  public void sort(Comparator<? super E> comparator) {
    list.sortRange(comparator, offset, offset + size());
  }

  E getStoredElement(int index) {
    if (index < 0 || index >= getStoredSize())
      throw new NoSuchElementException();
    return (E)list.slots[offset + index];
  }

  /** Applies the change in the backing list's size, which was {@code oldListSize}, to this view. */
  private void updateSize(int oldListSize) { adjustSize(list.getStoredSize() - oldListSize); }

  private boolean filter(Collection<?> elements, boolean keepsContained) {
    int end = offset + size();
    int oldListSize = list.getStoredSize();
    boolean changed = list.filterRange(elements, keepsContained, offset, end);
    updateSize(oldListSize);
    return changed;
  }
}
