package java.util;

import mincc.ShownAs;

/** The keys of a tree map or a submap. The subclass {@link TreeSet} also supports insertion. */
@ShownAs("java.util.TreeMap$KeySet")
class TreeKeySet<E> extends AbstractSet<E> implements NavigableSet<E> {
  AbstractTreeMap<E, Object> backing;

  TreeKeySet(NavigableMap<E, ?> map) { backing = (AbstractTreeMap<E, Object>)map; }

  /** Returns a set of this class over another view of the map. */
  NavigableSet<E> createKeySet(NavigableMap<E, Object> view) { return new TreeKeySet<E>(view); }

  public int size() { return backing.size(); }

  public boolean isEmpty() { return backing.isEmpty(); }

  public void clear() { backing.clear(); }

  public Comparator<? super E> comparator() { return backing.comparator(); }

  public boolean contains(Object element) { return backing.containsKey(element); }

  public boolean remove(Object element) {
    int oldSize = backing.tree.count;
    backing.remove(element);
    return backing.tree.count != oldSize;
  }

  public E first() { return backing.firstKey(); }

  public E last() { return backing.lastKey(); }

  public E lower(E element) { return backing.lowerKey(element); }

  public E floor(E element) { return backing.floorKey(element); }

  public E ceiling(E element) { return backing.ceilingKey(element); }

  public E higher(E element) { return backing.higherKey(element); }

  public E pollFirst() { return getKey(backing.pollFirstEntry()); }

  public E pollLast() { return getKey(backing.pollLastEntry()); }

  public Iterator<E> iterator() { return backing.<E>createCursor(MapViews.KEYS, false); }

  public Iterator<E> descendingIterator() { return backing.<E>createCursor(MapViews.KEYS, true); }

  public Spliterator<E> spliterator() { return backing.createSpliterator(this, MapViews.KEYS); }

  public NavigableSet<E> descendingSet() { return createKeySet(backing.descendingMap()); }

  public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
    return createKeySet(backing.subMap(from, fromInclusive, to, toInclusive));
  }

  public NavigableSet<E> headSet(E to, boolean inclusive) {
    return createKeySet(backing.headMap(to, inclusive));
  }

  public NavigableSet<E> tailSet(E from, boolean inclusive) {
    return createKeySet(backing.tailMap(from, inclusive));
  }

  public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }

  public SortedSet<E> headSet(E to) { return headSet(to, false); }

  public SortedSet<E> tailSet(E from) { return tailSet(from, true); }

  private E getKey(Map.Entry<E, Object> entry) { return entry == null ? null : entry.getKey(); }
}
