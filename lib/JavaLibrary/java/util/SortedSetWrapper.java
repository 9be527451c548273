package java.util;

/** A {@link CollectionWrapper} over a sorted set. */
class SortedSetWrapper<E> extends SetWrapper<E> implements SortedSet<E> {
  private final SortedSet<E> sorted;

  SortedSetWrapper(SortedSet<E> sorted, int policy) { this(sorted, sorted, policy); }

  /** {@code delegate} is {@code sorted} or a view of it, and receives the methods of Set. */
  SortedSetWrapper(Set<E> delegate, SortedSet<E> sorted, int policy) {
    super(delegate, policy);
    this.sorted = sorted;
  }

  public Comparator<? super E> comparator() { return sorted.comparator(); }

  public E first() { return sorted.first(); }

  public E last() { return sorted.last(); }

  public SortedSet<E> subSet(E from, E to) { return wrap(sorted.subSet(from, to)); }

  public SortedSet<E> headSet(E to) { return wrap(sorted.headSet(to)); }

  public SortedSet<E> tailSet(E from) { return wrap(sorted.tailSet(from)); }

  public SortedSet<E> reversed() { return wrap(sorted.reversed()); }

  SortedSet<E> wrap(SortedSet<E> view) { return new SortedSetWrapper<E>(view, policy); }
}
