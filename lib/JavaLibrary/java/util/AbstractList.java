package java.util;

/** A list built on {@code get}, {@code size} and the mutators that a subclass overrides. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
  protected transient int modCount;

  protected AbstractList() {}

  public abstract E get(int index);

  public E set(int index, E element) { throw new UnsupportedOperationException(); }

  public void add(int index, E element) { throw new UnsupportedOperationException(); }

  public E remove(int index) { throw new UnsupportedOperationException(); }

  public boolean add(E element) {
    add(size(), element);
    return true;
  }

  public boolean addAll(int index, Collection<? extends E> elements) {
    checkPosition(index, size());
    int next = index;
    for (E element : elements)
      add(next++, element);
    return next != index;
  }

  public int indexOf(Object element) {
    ListIterator<E> cursor = listIterator();
    return advanceTo(cursor, element) ? cursor.previousIndex() : -1;
  }

  public int lastIndexOf(Object element) {
    for (ListIterator<E> cursor = listIterator(size()); cursor.hasPrevious();)
      if (matches(element, cursor.previous()))
        return cursor.nextIndex();
    return -1;
  }

  public void clear() { removeRange(0, size()); }

  protected void removeRange(int from, int to) {
    ListIterator<E> cursor = listIterator(from);
    for (int i = from; i < to; i++)
      removeNext(cursor);
  }

  public Iterator<E> iterator() { return new IndexCursor<E>(this, 0); }

  public ListIterator<E> listIterator() { return listIterator(0); }

  public ListIterator<E> listIterator(int index) {
    checkPosition(index, size());
    return new IndexCursor<E>(this, index);
  }

  public List<E> subList(int from, int to) { return SubList.of(this, null, from, to); }

  public boolean equals(Object other) {
    if (other == this || !(other instanceof List))
      return other == this;
    Iterator<?> otherIterator = ((List<?>)other).iterator();
    for (E element : this)
      if (!otherIterator.hasNext() || !Objects.equals(element, otherIterator.next()))
        return false;
    return !otherIterator.hasNext();
  }

  public int hashCode() {
    int hash = 1;
    for (E element : this)
      hash = 31 * hash + Objects.hashCode(element);
    return hash;
  }

  // The accessors of IndexCursor. An array-backed list bypasses a subclass's size and get.

  int getStoredSize() { return size(); }

  /** Throws NoSuchElementException if {@code index} is invalid. */
  E getStoredElement(int index) {
    try {
      return get(index);
    } catch (IndexOutOfBoundsException cause) {
      throw new NoSuchElementException(cause);
    }
  }

  /** Returns the number of structural modifications. A view returns that of its backing list. */
  int getModCount() { return modCount; }

  final void checkUnchangedSince(int version) {
    if (getModCount() != version)
      throw new ConcurrentModificationException();
  }

  /** A position lies between elements, so it may equal the size. */
  static void checkPosition(int index, int size) {
    if (index < 0 || index > size)
      throw createIndexException(index, size);
  }

  static IndexOutOfBoundsException createIndexException(int index, int size) {
    return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
  }
}
