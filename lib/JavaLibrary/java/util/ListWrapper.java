package java.util;

import java.util.function.UnaryOperator;

/** A {@link CollectionWrapper} over a list. */
class ListWrapper<E> extends CollectionWrapper<E> implements List<E> {
  private final List<E> list;

  ListWrapper(List<? extends E> list, int policy) {
    super(list, policy);
    this.list = (List<E>)list;
  }

  static <E> List<E> wrap(List<? extends E> list, int policy) {
    return list instanceof RandomAccess ? new RandomAccessView<E>(list, policy)
                                        : new ListWrapper<E>(list, policy);
  }

  private List<E> getWritableList() {
    checkWritable(policy);
    return list;
  }

  public E get(int index) { return list.get(index); }

  public int indexOf(Object element) { return list.indexOf(checkSearchKey(element, policy)); }

  public int lastIndexOf(Object element) {
    return list.lastIndexOf(checkSearchKey(element, policy));
  }

  public boolean equals(Object other) { return other == this || list.equals(other); }

  public int hashCode() { return list.hashCode(); }

  public List<E> subList(int from, int to) { return wrap(list.subList(from, to), policy); }

  public List<E> reversed() { return wrap(list.reversed(), policy); }

  public ListIterator<E> listIterator() { return listIterator(0); }

  public ListIterator<E> listIterator(int index) {
    return policy == WRITABLE ? list.listIterator(index)
                              : new ReadOnlyListCursor<E>(list.listIterator(index));
  }

  public E set(int index, E element) { return getWritableList().set(index, element); }

  public void add(int index, E element) { getWritableList().add(index, element); }

  public E remove(int index) { return getWritableList().remove(index); }

  public boolean addAll(int index, Collection<? extends E> elements) {
    return getWritableList().addAll(index, elements);
  }

  public void replaceAll(UnaryOperator<E> operator) { getWritableList().replaceAll(operator); }

  public void sort(Comparator<? super E> comparator) { getWritableList().sort(comparator); }

  static class RandomAccessView<E> extends ListWrapper<E> implements RandomAccess {
    RandomAccessView(List<? extends E> list, int policy) { super(list, policy); }
  }

  static class ReadOnlyListCursor<E> extends ReadOnlyCursor<E> implements ListIterator<E> {
    ReadOnlyListCursor(ListIterator<E> inner) { super(inner); }

    public boolean hasPrevious() { return ((ListIterator<E>)inner).hasPrevious(); }

    public E previous() { return ((ListIterator<E>)inner).previous(); }

    public int nextIndex() { return ((ListIterator<E>)inner).nextIndex(); }

    public int previousIndex() { return nextIndex() - 1; }

    public void set(E element) { throw new UnsupportedOperationException(); }

    public void add(E element) { throw new UnsupportedOperationException(); }
  }
}
