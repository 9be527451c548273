package java.util;

import mincc.ShownAs;

/** The list that {@code List.of} returns. */
@ShownAs("java.util.ImmutableCollections$ListN")
class ImmutableList<E> extends ListWrapper.RandomAccessView<E> {
  /**
   * The JDK has another class for one or two elements, with another message for an invalid index.
   */
  @ShownAs("java.util.ImmutableCollections$List12")
  private static final class SmallList<E> extends ImmutableList<E> {
    SmallList(E[] elements) { super(elements, IMMUTABLE); }
  }

  private final E[] elements;

  ImmutableList(E[] elements, int policy) {
    super(new ArrayAsList<E>(elements), policy);
    this.elements = elements;
  }

  /** Takes ownership of {@code elements}. */
  static <E> List<E> of(Object[] elements) {
    for (Object element : elements)
      Objects.requireNonNull(element);
    return elements.length == 1 || elements.length == 2
        ? new SmallList<E>((E[])elements)
        : new ImmutableList<E>((E[])elements, IMMUTABLE);
  }

  static <E> List<E> copyOf(Collection<? extends E> elements) {
    return elements instanceof ImmutableList<?> list && list.policy == IMMUTABLE
        ? (List<E>)elements
        : ImmutableList.<E>of(ArrayList.copyElements(elements));
  }

  public int size() { return elements.length; }

  public E get(int index) {
    if ((index < 0 || index >= elements.length) && this instanceof SmallList)
      throw createOutOfBoundsException(index);
    return elements[index];
  }

  public E removeFirst() { throw new UnsupportedOperationException(); }

  public E removeLast() { throw new UnsupportedOperationException(); }

  public Iterator<E> iterator() { return new ArrayAsList.Cursor<E>(elements, null); }

  public ListIterator<E> listIterator(int index) {
    if (index < 0 || index > elements.length)
      throw createOutOfBoundsException(index);
    return super.listIterator(index);
  }

  private IndexOutOfBoundsException createOutOfBoundsException(int index) {
    return new IndexOutOfBoundsException("Index: " + index + " Size: " + elements.length);
  }
}
