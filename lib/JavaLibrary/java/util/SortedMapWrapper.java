package java.util;

/** A {@link MapWrapper} over a sorted map. */
class SortedMapWrapper<K, V> extends MapWrapper<K, V> implements SortedMap<K, V> {
  private final SortedMap<K, V> sorted;

  SortedMapWrapper(SortedMap<K, ? extends V> sorted, int policy) { this(sorted, sorted, policy); }

  /** {@code delegate} is {@code sorted} or a view of it, and receives the methods of Map. */
  SortedMapWrapper(Map<K, ? extends V> delegate, SortedMap<K, ? extends V> sorted, int policy) {
    super(delegate, policy);
    this.sorted = (SortedMap<K, V>)sorted;
  }

  public Comparator<? super K> comparator() { return sorted.comparator(); }

  public K firstKey() { return sorted.firstKey(); }

  public K lastKey() { return sorted.lastKey(); }

  public SortedMap<K, V> subMap(K from, K to) { return wrap(sorted.subMap(from, to)); }

  public SortedMap<K, V> headMap(K to) { return wrap(sorted.headMap(to)); }

  public SortedMap<K, V> tailMap(K from) { return wrap(sorted.tailMap(from)); }

  public SortedMap<K, V> reversed() { return wrap(sorted.reversed()); }

  SortedMap<K, V> wrap(SortedMap<K, V> view) { return new SortedMapWrapper<K, V>(view, policy); }
}
