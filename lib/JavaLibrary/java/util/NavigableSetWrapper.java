package java.util;

/** A {@link CollectionWrapper} over a navigable set. */
class NavigableSetWrapper<E> extends SortedSetWrapper<E> implements NavigableSet<E> {
  private final NavigableSet<E> set;

  NavigableSetWrapper(NavigableSet<E> set, int policy) { this(set, set, policy); }

  NavigableSetWrapper(Set<E> delegate, NavigableSet<E> set, int policy) {
    super(delegate, set, policy);
    this.set = set;
  }

  NavigableSet<E> wrap(SortedSet<E> view) {
    return new NavigableSetWrapper<E>((NavigableSet<E>)view, policy);
  }

  private NavigableSet<E> getWritableSet() {
    checkWritable(policy);
    return set;
  }

  public E lower(E element) { return set.lower(element); }

  public E floor(E element) { return set.floor(element); }

  public E ceiling(E element) { return set.ceiling(element); }

  public E higher(E element) { return set.higher(element); }

  public E pollFirst() { return getWritableSet().pollFirst(); }

  public E pollLast() { return getWritableSet().pollLast(); }

  public NavigableSet<E> descendingSet() { return wrap(set.descendingSet()); }

  public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
    return wrap(set.subSet(from, fromInclusive, to, toInclusive));
  }

  public NavigableSet<E> headSet(E to, boolean inclusive) {
    return wrap(set.headSet(to, inclusive));
  }

  public NavigableSet<E> tailSet(E from, boolean inclusive) {
    return wrap(set.tailSet(from, inclusive));
  }

  public NavigableSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }

  public NavigableSet<E> headSet(E to) { return headSet(to, false); }

  public NavigableSet<E> tailSet(E from) { return tailSet(from, true); }

  public NavigableSet<E> reversed() { return descendingSet(); }

  public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
}
