package java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The reversed view of any list. */
class ReversedList<E> extends AbstractList<E> {
  private final List<E> forward;

  private ReversedList(List<E> forward) { this.forward = forward; }

  static <E> List<E> of(List<E> forward) {
    return forward instanceof RandomAccess ? new RandomAccessView<E>(forward)
                                           : new ReversedList<E>(forward);
  }

  public List<E> reversed() { return forward; }

  public int size() { return forward.size(); }

  public boolean contains(Object element) { return forward.contains(element); }

  public void clear() { forward.clear(); }

  public E get(int index) { return forward.get(toForwardIndex(index)); }

  public E set(int index, E element) { return forward.set(toForwardIndex(index), element); }

  public E remove(int index) { return forward.remove(toForwardIndex(index)); }

  public void add(int index, E element) { forward.add(toForwardPosition(index), element); }

  public boolean addAll(Collection<? extends E> elements) { return addAll(size(), elements); }

  public boolean addAll(int index, Collection<? extends E> elements) {
    int position = toForwardPosition(index);
    List<E> backward = new ArrayList<E>(elements);
    Collections.reverse(backward);
    return !backward.isEmpty() && forward.addAll(position, backward);
  }

  public void replaceAll(UnaryOperator<E> operator) { forward.replaceAll(operator); }

  public boolean removeIf(Predicate<? super E> filter) { return forward.removeIf(filter); }

  public void sort(Comparator<? super E> comparator) {
    forward.sort(ReverseComparator.of((Comparator<E>)comparator));
  }

  public List<E> subList(int from, int to) {
    int size = size();
    Objects.checkFromToIndex(from, to, size);
    return of(forward.subList(size - to, size - from));
  }

  public Iterator<E> iterator() { return listIterator(0); }

  public ListIterator<E> listIterator(int index) {
    return new Cursor<E>(forward, forward.listIterator(toForwardPosition(index)));
  }

  private int toForwardIndex(int index) { return size() - 1 - Objects.checkIndex(index, size()); }

  private int toForwardPosition(int index) {
    checkPosition(index, size());
    return size() - index;
  }

  private static final class RandomAccessView<E> extends ReversedList<E> implements RandomAccess {
    RandomAccessView(List<E> forward) { super(forward); }
  }

  static final class Cursor<E> implements ListIterator<E> {
    private final List<E> forward;
    private final ListIterator<E> inner;

    Cursor(List<E> forward, ListIterator<E> inner) {
      this.forward = forward;
      this.inner = inner;
    }

    public boolean hasNext() { return inner.hasPrevious(); }

    public boolean hasPrevious() { return inner.hasNext(); }

    public E next() { return inner.previous(); }

    public E previous() { return inner.next(); }

    public int nextIndex() { return forward.size() - inner.nextIndex(); }

    public int previousIndex() { return nextIndex() - 1; }

    public void remove() { inner.remove(); }

    public void set(E element) { inner.set(element); }

    public void add(E element) {
      inner.add(element);
      inner.previous();
    }
  }
}
