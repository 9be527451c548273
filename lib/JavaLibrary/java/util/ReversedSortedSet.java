package java.util;

import java.util.function.Predicate;

/** The reversed view, or a range of it, of a sorted set that has only a forward iterator. */
final class ReversedSortedSet<E> extends AbstractSet<E> implements SortedSet<E> {
  private final Set<E> forward;
  private final Comparator<E> comparator;
  private final Predicate<E> inRange;

  ReversedSortedSet(Set<E> forward, Comparator<?> forwardOrder, Predicate<E> inRange) {
    this.forward = forward;
    this.comparator = ReverseComparator.of((Comparator<E>)forwardOrder);
    this.inRange = inRange;
  }

  public Comparator<? super E> comparator() { return comparator; }

  public int size() { return collectElements().size(); }

  public boolean contains(Object element) {
    return inRange.test((E)element) && forward.contains(element);
  }

  public boolean add(E element) {
    if (!inRange.test(element))
      throw new IllegalArgumentException();
    return forward.add(element);
  }

  public boolean remove(Object element) {
    return inRange.test((E)element) && forward.remove(element);
  }

  public E first() { return collectElements().getLast(); }

  public E last() { return collectElements().getFirst(); }

  public SortedSet<E> subSet(E from, E to) { return tailSet(from).headSet(to); }

  public SortedSet<E> headSet(E to) {
    return restrict(element -> comparator.compare(element, to) < 0);
  }

  public SortedSet<E> tailSet(E from) {
    return restrict(element -> comparator.compare(element, from) >= 0);
  }

  public Iterator<E> iterator() {
    return new SnapshotCursor<E>(collectElements().reversed(), forward);
  }

  private SortedSet<E> restrict(Predicate<E> predicate) {
    return new ReversedSortedSet<E>(forward, ReverseComparator.of(comparator),
                                    inRange.and(predicate));
  }

  private ArrayList<E> collectElements() {
    ArrayList<E> elements = new ArrayList<E>();
    for (E element : forward)
      if (inRange.test(element))
        elements.add(element);
    return elements;
  }
}
