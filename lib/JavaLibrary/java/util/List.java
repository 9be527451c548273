package java.util;

import java.util.function.UnaryOperator;

/** A collection whose elements have positions. */
public interface List<E> extends SequencedCollection<E> {
  int size();

  boolean isEmpty();

  boolean contains(Object element);

  Iterator<E> iterator();

  Object[] toArray();

  <T> T[] toArray(T[] array);

  boolean add(E element);

  boolean remove(Object element);

  boolean containsAll(Collection<?> elements);

  boolean addAll(Collection<? extends E> elements);

  boolean addAll(int index, Collection<? extends E> elements);

  boolean removeAll(Collection<?> elements);

  boolean retainAll(Collection<?> elements);

  void clear();

  boolean equals(Object other);

  int hashCode();

  E get(int index);

  E set(int index, E element);

  void add(int index, E element);

  E remove(int index);

  int indexOf(Object element);

  int lastIndexOf(Object element);

  ListIterator<E> listIterator();

  ListIterator<E> listIterator(int index);

  List<E> subList(int from, int to);

  default void replaceAll(UnaryOperator<E> operator) {
    Objects.requireNonNull(operator);
    for (ListIterator<E> cursor = listIterator(); cursor.hasNext();)
      cursor.set(operator.apply(cursor.next()));
  }

  default void sort(Comparator<? super E> comparator) {
    Object[] sorted = toArray();
    TimSort.sort(sorted, 0, sorted.length, comparator);
    Collections.overwrite(this, sorted);
  }

  default Spliterator<E> spliterator() {
    return this instanceof RandomAccess ? new IndexSpliterator.OfList<E>(this)
                                        : Spliterators.<E>spliterator(this, Spliterator.ORDERED);
  }

  default void addFirst(E element) { add(0, element); }

  default void addLast(E element) { add(element); }

  default E getFirst() {
    if (isEmpty())
      throw new NoSuchElementException();
    return get(0);
  }

  default E getLast() {
    if (isEmpty())
      throw new NoSuchElementException();
    return get(size() - 1);
  }

  default E removeFirst() {
    if (isEmpty())
      throw new NoSuchElementException();
    return remove(0);
  }

  default E removeLast() {
    if (isEmpty())
      throw new NoSuchElementException();
    return remove(size() - 1);
  }

  default List<E> reversed() { return ReversedList.of(this); }

  static <E> List<E> of() { return ImmutableList.of(new Object[] {}); }

  static <E> List<E> of(E e1) { return ImmutableList.of(new Object[] {e1}); }

  static <E> List<E> of(E e1, E e2) { return ImmutableList.of(new Object[] {e1, e2}); }

  static <E> List<E> of(E e1, E e2, E e3) { return ImmutableList.of(new Object[] {e1, e2, e3}); }

  static <E> List<E> of(E e1, E e2, E e3, E e4) {
    return ImmutableList.of(new Object[] {e1, e2, e3, e4});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
    return ImmutableList.of(new Object[] {e1, e2, e3, e4, e5});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
    return ImmutableList.of(new Object[] {e1, e2, e3, e4, e5, e6});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
    return ImmutableList.of(new Object[] {e1, e2, e3, e4, e5, e6, e7});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
    return ImmutableList.of(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
    return ImmutableList.of(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9});
  }

  static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
    return ImmutableList.of(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9, e10});
  }

  @SafeVarargs
  static <E> List<E> of(E... elements) {
    return ImmutableList.of(ArrayList.copyToObjectArray(elements, elements.length));
  }

  static <E> List<E> copyOf(Collection<? extends E> elements) {
    return ImmutableList.copyOf(elements);
  }
}
