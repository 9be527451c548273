package java.util;

/**
 * The view that {@code subList} returns. A structural modification of the backing list that
 * bypasses the view invalidates it.
 */
class SubList<E> extends AbstractList<E> {
  private final AbstractList<E> list;
  /** The sublist that this is a view of, or null. Its size changes with this one's. */
  private final SubList<E> parent;
  final int offset;
  private int length;

  SubList(AbstractList<E> list, SubList<E> parent, int offset, int length) {
    this.list = list;
    this.parent = parent;
    this.offset = offset;
    this.length = length;
    modCount = list.getModCount();
  }

  static <E> List<E> of(AbstractList<E> list, SubList<E> parent, int from, int to) {
    checkRange(from, to, parent == null ? list.size() : parent.length);
    int offset = parent == null ? from : parent.offset + from;
    if (list instanceof RandomAccess)
      return new RandomAccessView<E>(list, parent, offset, to - from);
    return new SubList<E>(list, parent, offset, to - from);
  }

  static void checkRange(int from, int to, int size) {
    if (from < 0)
      throw new IndexOutOfBoundsException("fromIndex = " + from);
    if (to > size)
      throw new IndexOutOfBoundsException("toIndex = " + to);
    if (from > to)
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
  }

  public int size() {
    list.checkUnchangedSince(modCount);
    return length;
  }

  public E get(int index) { return list.get(toElementIndex(index)); }

  public E set(int index, E element) { return list.set(toElementIndex(index), element); }

  public void add(int index, E element) {
    list.add(toInsertionIndex(index), element);
    adjustSize(1);
  }

  public E remove(int index) {
    E element = list.remove(toElementIndex(index));
    adjustSize(-1);
    return element;
  }

  protected void removeRange(int from, int to) {
    list.removeRange(toInsertionIndex(from), toInsertionIndex(to));
    adjustSize(from - to);
  }

  public boolean addAll(Collection<? extends E> elements) { return addAll(length, elements); }

  public boolean addAll(int index, Collection<? extends E> elements) {
    checkPosition(index, length);
    int count = elements.size();
    if (count == 0)
      return false;
    list.addAll(toInsertionIndex(index), elements);
    adjustSize(count);
    return true;
  }

  public List<E> subList(int from, int to) { return of(list, this, from, to); }

  public Iterator<E> iterator() { return listIterator(0); }

  public ListIterator<E> listIterator(int index) {
    return new Cursor(list.listIterator(toInsertionIndex(index)));
  }

  int getModCount() { return list.getModCount(); }

  /** The size, without a check for modification. */
  final int getStoredSize() { return length; }

  final int toElementIndex(int index) {
    Objects.checkIndex(index, length);
    list.checkUnchangedSince(modCount);
    return offset + index;
  }

  private int toInsertionIndex(int index) {
    checkPosition(index, size());
    return offset + index;
  }

  final void adjustSize(int delta) {
    for (SubList<E> view = this; view != null; view = view.parent) {
      view.length += delta;
      view.modCount = list.getModCount();
    }
  }

  private static final class RandomAccessView<E> extends SubList<E> implements RandomAccess {
    RandomAccessView(AbstractList<E> list, SubList<E> parent, int offset, int length) {
      super(list, parent, offset, length);
    }
  }

  /**
   * Uses the backing list's iterator, so that traversing a sublist of a linked list takes linear
   * time.
   */
  private final class Cursor implements ListIterator<E> {
    private final ListIterator<E> inner;

    Cursor(ListIterator<E> inner) { this.inner = inner; }

    public boolean hasNext() { return nextIndex() < length; }

    public boolean hasPrevious() { return nextIndex() > 0; }

    public int nextIndex() { return inner.nextIndex() - offset; }

    public int previousIndex() { return nextIndex() - 1; }

    public E next() {
      if (!hasNext())
        throw new NoSuchElementException();
      return inner.next();
    }

    public E previous() {
      if (!hasPrevious())
        throw new NoSuchElementException();
      return inner.previous();
    }

    public void remove() {
      inner.remove();
      adjustSize(-1);
    }

    public void set(E element) { inner.set(element); }

    public void add(E element) {
      inner.add(element);
      adjustSize(1);
    }
  }
}
