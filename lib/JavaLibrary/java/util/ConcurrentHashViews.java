package java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import mincc.Atomic;

/** The views of a {@link WeaklyConsistentHashTable}, and their iterators and spliterators. */
final class ConcurrentHashViews {
  private ConcurrentHashViews() {}

  private static <K, V, T> T project(WeaklyConsistentHashTable<K, V> table, K key, V value,
                                     int viewKind) {
    if (viewKind != MapViews.ENTRIES)
      return (T)(viewKind == MapViews.KEYS ? key : value);
    return (T) new KeyValueEntry<K, V>(key, value) {
      public V setValue(V replacement) {
        table.put(this.key, replacement);
        return super.setValue(replacement);
      }
    };
  }

  /** As on the JDK, it does not extend AbstractSet. An adapter supplies those methods. */
  abstract static class Keys<K, V> implements Set<K> {
    private final WeaklyConsistentHashTable<K, V> table;
    private final V defaultValue;

    Keys(WeaklyConsistentHashTable<K, V> table, V defaultValue) {
      this.table = table;
      this.defaultValue = defaultValue;
    }

    private Set<K> createAdapter() {
      return new AbstractSet<K>() {
        public int size() { return Keys.this.size(); }

        public boolean contains(Object key) { return Keys.this.contains(key); }

        public boolean add(K key) { return Keys.this.add(key); }

        public boolean remove(Object key) { return Keys.this.remove(key); }

        public Iterator<K> iterator() { return Keys.this.iterator(); }
      };
    }

    public int size() { return table.size(); }

    public boolean isEmpty() { return table.isEmpty(); }

    public void clear() { table.clear(); }

    public boolean contains(Object key) { return table.containsKey(key); }

    public boolean containsAll(Collection<?> keys) { return createAdapter().containsAll(keys); }

    public boolean removeAll(Collection<?> keys) { return createAdapter().removeAll(keys); }

    public boolean retainAll(Collection<?> keys) { return createAdapter().retainAll(keys); }

    public Object[] toArray() { return createAdapter().toArray(); }

    public <T> T[] toArray(T[] array) { return createAdapter().toArray(array); }

    public boolean equals(Object other) { return other == this || createAdapter().equals(other); }

    public int hashCode() { return createAdapter().hashCode(); }

    public String toString() { return createAdapter().toString(); }

    private V getDefaultValue() {
      if (defaultValue == null)
        throw new UnsupportedOperationException();
      return defaultValue;
    }

    public boolean add(K key) { return table.storeIfAbsent(key, getDefaultValue()) == null; }

    public boolean addAll(Collection<? extends K> keys) {
      getDefaultValue();
      return createAdapter().addAll(keys);
    }

    public boolean remove(Object key) { return table.remove(key) != null; }

    public Iterator<K> iterator() { return new Cursor<K, V, K>(table, MapViews.KEYS); }

    public Spliterator<K> spliterator() {
      return new RangeSpliterator<K, V, K>(table, MapViews.KEYS);
    }
  }

  static final class Values<K, V> extends MapViews.Values<K, V> {
    private final WeaklyConsistentHashTable<K, V> table;

    Values(WeaklyConsistentHashTable<K, V> table) {
      super(table);
      this.table = table;
    }

    public boolean removeIf(Predicate<? super V> filter) {
      return new Cursor<K, V, V>(table, MapViews.VALUES).removeMatches(filter);
    }

    public Iterator<V> iterator() { return new Cursor<K, V, V>(table, MapViews.VALUES); }

    public Spliterator<V> spliterator() {
      return new RangeSpliterator<K, V, V>(table, MapViews.VALUES);
    }
  }

  static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final WeaklyConsistentHashTable<K, V> table;

    Entries(WeaklyConsistentHashTable<K, V> table) { this.table = table; }

    public int size() { return table.size(); }

    public void clear() { table.clear(); }

    public boolean contains(Object element) {
      return element instanceof Map.Entry < ?,
          ? > entry && entry.getKey() != null && entry.getValue() != null &&
                entry.getValue().equals(table.get(entry.getKey()));
    }

    public boolean remove(Object element) {
      return element instanceof Map.Entry < ?,
          ? > entry && entry.getKey() != null && table.remove(entry.getKey(), entry.getValue());
    }

    public boolean add(Map.Entry<K, V> entry) {
      return table.store(entry.getKey(), Objects.requireNonNull(entry.getValue()),
                         WeaklyConsistentHashTable.INSERTS) == null;
    }

    public boolean removeIf(Predicate<? super Map.Entry<K, V>> filter) {
      return new Cursor<K, V, Map.Entry<K, V>>(table, MapViews.ENTRIES).removeMatches(filter);
    }

    public Iterator<Map.Entry<K, V>> iterator() {
      return new Cursor<K, V, Map.Entry<K, V>>(table, MapViews.ENTRIES);
    }

    public Spliterator<Map.Entry<K, V>> spliterator() {
      return new RangeSpliterator<K, V, Map.Entry<K, V>>(table, MapViews.ENTRIES);
    }
  }

  private static final class Cursor<K, V, T>
      extends ConcurrentBuckets.Traversal<K, V> implements Iterator<T> {
    private final WeaklyConsistentHashTable<K, V> table;
    private final int viewKind;
    private HashNode<K, V> nextNode = findNext(null);
    private K lastKey;
    private V lastValue;

    Cursor(WeaklyConsistentHashTable<K, V> table, int viewKind) {
      super(table.buckets);
      this.table = table;
      this.viewKind = viewKind;
    }

    public boolean hasNext() { return nextNode != null; }

    public T next() {
      HashNode<K, V> node = AbstractQueue.requireElement(nextNode);
      lastKey = node.key;
      lastValue = Atomic.getVolatile(node.value);
      nextNode = findNext(node);
      return project(table, lastKey, lastValue, viewKind);
    }

    public void remove() {
      if (lastKey == null)
        throw new IllegalStateException();
      table.store(lastKey, null, 0);
      lastKey = null;
    }

    /** Keeps an entry whose value has changed since {@code filter} saw it. */
    boolean removeMatches(Predicate<? super T> filter) {
      Objects.requireNonNull(filter);
      boolean isChanged = false;
      while (hasNext())
        isChanged |= filter.test(next()) && table.replaceIfEqual(lastKey, lastValue, null);
      return isChanged;
    }
  }

  /** Splits off the upper half of its buckets. */
  private static final class RangeSpliterator<K, V, T>
      extends ConcurrentBuckets.Traversal<K, V> implements Spliterator<T> {
    private final WeaklyConsistentHashTable<K, V> table;
    private final int viewKind;
    private long estimatedSize;
    private HashNode<K, V> lastNode;

    RangeSpliterator(WeaklyConsistentHashTable<K, V> table, int viewKind) {
      super(table.buckets);
      this.table = table;
      this.viewKind = viewKind;
      estimatedSize = table.countEntries();
    }

    private RangeSpliterator(RangeSpliterator<K, V, T> parent, int startIndex) {
      super(parent.base);
      table = parent.table;
      viewKind = parent.viewKind;
      estimatedSize = parent.estimatedSize >>= 1;
      index = startIndex;
      endIndex = parent.endIndex;
      parent.endIndex = startIndex;
    }

    public Spliterator<T> trySplit() {
      int startIndex = getBaseIndex(), middle = (startIndex + endIndex) >>> 1;
      return middle <= startIndex ? null : new RangeSpliterator<K, V, T>(this, middle);
    }

    public boolean tryAdvance(Consumer<? super T> action) {
      Objects.requireNonNull(action);
      HashNode<K, V> node = lastNode = findNext(lastNode);
      if (node != null)
        action.accept(ConcurrentHashViews.<K, V, T>project(
            table, node.key, Atomic.getVolatile(node.value), viewKind));
      return node != null;
    }

    public long estimateSize() { return estimatedSize; }

    public int characteristics() {
      return CONCURRENT | NONNULL | (viewKind == MapViews.VALUES ? 0 : DISTINCT);
    }
  }
}
