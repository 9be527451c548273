package java.util;

/** A {@link MapWrapper} over a navigable map. */
class NavigableMapWrapper<K, V> extends SortedMapWrapper<K, V> implements NavigableMap<K, V> {
  private final NavigableMap<K, V> map;

  NavigableMapWrapper(NavigableMap<K, ? extends V> map, int policy) { this(map, map, policy); }

  NavigableMapWrapper(Map<K, ? extends V> delegate, NavigableMap<K, ? extends V> map, int policy) {
    super(delegate, map, policy);
    this.map = (NavigableMap<K, V>)map;
  }

  NavigableMap<K, V> wrap(SortedMap<K, V> view) {
    return new NavigableMapWrapper<K, V>((NavigableMap<K, V>)view, policy);
  }

  private NavigableSet<K> wrapKeys(NavigableSet<K> keys) {
    return new NavigableSetWrapper<K>(keys, policy);
  }

  private Map.Entry<K, V> wrapEntry(Map.Entry<K, V> entry) {
    return entry == null ? null : new SimpleImmutableEntry<K, V>(entry);
  }

  private NavigableMap<K, V> getWritableMap() {
    CollectionWrapper.checkWritable(policy);
    return map;
  }

  public K lowerKey(K key) { return map.lowerKey(key); }

  public K floorKey(K key) { return map.floorKey(key); }

  public K ceilingKey(K key) { return map.ceilingKey(key); }

  public K higherKey(K key) { return map.higherKey(key); }

  public Map.Entry<K, V> lowerEntry(K key) { return wrapEntry(map.lowerEntry(key)); }

  public Map.Entry<K, V> floorEntry(K key) { return wrapEntry(map.floorEntry(key)); }

  public Map.Entry<K, V> ceilingEntry(K key) { return wrapEntry(map.ceilingEntry(key)); }

  public Map.Entry<K, V> higherEntry(K key) { return wrapEntry(map.higherEntry(key)); }

  public Map.Entry<K, V> firstEntry() { return wrapEntry(map.firstEntry()); }

  public Map.Entry<K, V> lastEntry() { return wrapEntry(map.lastEntry()); }

  public Map.Entry<K, V> pollFirstEntry() { return getWritableMap().pollFirstEntry(); }

  public Map.Entry<K, V> pollLastEntry() { return getWritableMap().pollLastEntry(); }

  public NavigableSet<K> navigableKeySet() { return wrapKeys(map.navigableKeySet()); }

  public NavigableSet<K> descendingKeySet() { return wrapKeys(map.descendingKeySet()); }

  public NavigableMap<K, V> descendingMap() { return wrap(map.descendingMap()); }

  public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
    return wrap(map.subMap(from, fromInclusive, to, toInclusive));
  }

  public NavigableMap<K, V> headMap(K to, boolean inclusive) {
    return wrap(map.headMap(to, inclusive));
  }

  public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
    return wrap(map.tailMap(from, inclusive));
  }

  public NavigableMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }

  public NavigableMap<K, V> headMap(K to) { return headMap(to, false); }

  public NavigableMap<K, V> tailMap(K from) { return tailMap(from, true); }

  public NavigableMap<K, V> reversed() { return descendingMap(); }

  public Set<K> keySet() { return navigableKeySet(); }
}
