package java.util;

/** The key, value and entry views of any map, in terms of its lookups and an entry iterator. */
final class MapViews {
  private MapViews() {}

  /** The view kinds, which select the part of each entry that an iterator returns. */
  static final int KEYS = 0;
  static final int VALUES = 1;
  static final int ENTRIES = 2;

  static <T> T project(KeyValueEntry<?, ?> entry, int viewKind) {
    return (T)(viewKind == KEYS ? entry.key : viewKind == VALUES ? entry.value : entry);
  }

  private static <T> Iterator<T> projectAll(Iterator<? extends Map.Entry<?, ?>> entries,
                                            int viewKind) {
    return entries instanceof EmptyCursor ? (Iterator<T>)entries
                                          : new Projection<T>(entries, viewKind);
  }

  static class Keys<K, V> extends AbstractSet<K> {
    final Map<K, V> map;

    Keys(Map<K, V> map) { this.map = map; }

    public int size() { return map.size(); }

    public boolean isEmpty() { return map.isEmpty(); }

    public void clear() { map.clear(); }

    public boolean contains(Object key) { return map.containsKey(key); }

    public Iterator<K> iterator() {
      return MapViews.<K>projectAll(map.entrySet().iterator(), KEYS);
    }
  }

  /** The keys of a map whose {@code remove} is faster than a search with the iterator. */
  static class IndexedKeys<K, V> extends Keys<K, V> {
    IndexedKeys(Map<K, V> map) { super(map); }

    public boolean remove(Object key) {
      int oldSize = map.size();
      map.remove(key);
      return map.size() != oldSize;
    }
  }

  static class Values<K, V> extends AbstractCollection<V> {
    final Map<K, V> map;

    Values(Map<K, V> map) { this.map = map; }

    public int size() { return map.size(); }

    public boolean isEmpty() { return map.isEmpty(); }

    public void clear() { map.clear(); }

    public boolean contains(Object value) { return map.containsValue(value); }

    public Iterator<V> iterator() {
      return MapViews.<V>projectAll(map.entrySet().iterator(), VALUES);
    }
  }

  /** A subclass supplies the iterator, the lookup and the removal. */
  abstract static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Map<K, V> map;

    Entries(Map<K, V> map) { this.map = map; }

    abstract Map.Entry<K, V> findEntryByKey(Object key);

    /** Removes an entry that {@code findEntryByKey} has returned. */
    abstract void removeEntry(Map.Entry<K, V> entry);

    public int size() { return map.size(); }

    public void clear() { map.clear(); }

    public boolean contains(Object element) { return findEntry(element) != null; }

    public boolean remove(Object element) {
      Map.Entry<K, V> entry = findEntry(element);
      if (entry != null)
        removeEntry(entry);
      return entry != null;
    }

    boolean areEqualValues(Object stored, Object expected) {
      return Objects.equals(stored, expected);
    }

    private Map.Entry<K, V> findEntry(Object element) {
  if (!(element instanceof Map.Entry<?, ?> expected))
    return null;
  Map.Entry<K, V> entry = findEntryByKey(expected.getKey());
  return entry != null && areEqualValues(entry.getValue(), expected.getValue()) ? entry : null;
    }
  }

  private static final class Projection<T> implements Iterator<T> {
    private final Iterator<? extends Map.Entry<?, ?>> entries;
    private final int viewKind;

    Projection(Iterator<? extends Map.Entry<?, ?>> entries, int viewKind) {
      this.entries = entries;
      this.viewKind = viewKind;
    }

    public boolean hasNext() { return entries.hasNext(); }

    public T next() {
      Map.Entry<?, ?> entry = entries.next();
      return viewKind == KEYS ? (T)entry.getKey() : (T)entry.getValue();
    }

    public void remove() { entries.remove(); }
  }
}
