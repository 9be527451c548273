package java.util;

/** The reversed view, or a range of it, of a sorted map that has only a forward iterator. */
final class ReversedSortedMap<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
  private final Map<K, V> forward;
  private final SortedSet<K> keys;

  ReversedSortedMap(Map<K, V> forward, SortedSet<K> keys) {
    this.forward = forward;
    this.keys = keys;
  }

  public Comparator<? super K> comparator() { return keys.comparator(); }

  public K firstKey() { return keys.first(); }

  public K lastKey() { return keys.last(); }

  public boolean containsKey(Object key) { return keys.contains(key); }

  public V get(Object key) { return keys.contains(key) ? forward.get(key) : null; }

  public V remove(Object key) { return keys.contains(key) ? forward.remove(key) : null; }

  public V put(K key, V value) { return forward.put(key, value); }

  public SortedMap<K, V> subMap(K from, K to) {
    return new ReversedSortedMap<K, V>(forward, keys.subSet(from, to));
  }

  public SortedMap<K, V> headMap(K to) {
    return new ReversedSortedMap<K, V>(forward, keys.headSet(to));
  }

  public SortedMap<K, V> tailMap(K from) {
    return new ReversedSortedMap<K, V>(forward, keys.tailSet(from));
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new AbstractSet<Map.Entry<K, V>>() {
      public int size() { return keys.size(); }

      public Iterator<Map.Entry<K, V>> iterator() {
        ArrayList<Map.Entry<K, V>> entries = new ArrayList<Map.Entry<K, V>>();
        for (K key : keys)
          entries.add(new ImmutableEntry<K, V>(key, forward.get(key)));
        return new SnapshotCursor<Map.Entry<K, V>>(entries, forward.entrySet());
      }
    };
  }
}
