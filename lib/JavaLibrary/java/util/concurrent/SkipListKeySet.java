package java.util.concurrent;

import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Spliterator;

/** The keys of a {@link ConcurrentSkipListMap}. Its subclass also supports insertion. */
class SkipListKeySet<E> extends AbstractSet<E> implements NavigableSet<E> {
  ConcurrentSkipListMap<E, Object> map;

  SkipListKeySet(NavigableMap<E, ?> map) { this.map = (ConcurrentSkipListMap<E, Object>)map; }

  /** Returns a set of this class over another view of the map. */
  NavigableSet<E> wrap(NavigableMap<E, Object> view) { return new SkipListKeySet<E>(view); }

  public int size() { return map.size(); }

  public boolean isEmpty() { return map.isEmpty(); }

  public void clear() { map.clear(); }

  public Comparator<? super E> comparator() { return map.comparator(); }

  public E first() { return map.firstKey(); }

  public E last() { return map.lastKey(); }

  public E lower(E element) { return map.lowerKey(element); }

  public E floor(E element) { return map.floorKey(element); }

  public E ceiling(E element) { return map.ceilingKey(element); }

  public E higher(E element) { return map.higherKey(element); }

  public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
    return wrap(map.subMap(from, fromInclusive, to, toInclusive));
  }

  public NavigableSet<E> headSet(E to, boolean inclusive) {
    return wrap(map.headMap(to, inclusive));
  }

  public NavigableSet<E> tailSet(E from, boolean inclusive) {
    return wrap(map.tailMap(from, inclusive));
  }

  public NavigableSet<E> subSet(E from, E to) { return wrap(map.subMap(from, to)); }

  public NavigableSet<E> headSet(E to) { return wrap(map.headMap(to)); }

  public NavigableSet<E> tailSet(E from) { return wrap(map.tailMap(from)); }

  public NavigableSet<E> descendingSet() { return wrap(map.descendingMap()); }

  public boolean contains(Object element) { return map.containsKey(element); }

  public boolean remove(Object element) { return map.remove(element) != null; }

  public E pollFirst() { return getKeyOrNull(map.pollFirstEntry()); }

  public E pollLast() { return getKeyOrNull(map.pollLastEntry()); }

  private E getKeyOrNull(Map.Entry<E, ?> entry) { return entry == null ? null : entry.getKey(); }

  public Iterator<E> iterator() { return map.createKeyIterator(); }

  public Iterator<E> descendingIterator() { return descendingSet().iterator(); }

  public Spliterator<E> spliterator() { return ConcurrentSkipListMap.createSpliterator(this); }
}
