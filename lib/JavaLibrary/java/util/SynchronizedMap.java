package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Delegates each operation to another map while it holds a monitor, which its views share. */
class SynchronizedMap<K, V> implements Map<K, V>, Serializable {
  final Map<K, V> delegate;
  final Object lock;
  private Set<K> keyView;
  private Collection<V> valueView;
  private Set<Map.Entry<K, V>> entryView;

  /** {@code owner} is the map that this is a view of, whose monitor it uses, or else null. */
  SynchronizedMap(Map<K, V> delegate, Object owner) {
    this.delegate = Objects.requireNonNull(delegate);
    lock = owner != null ? owner : this;
  }

  public boolean equals(Object other) {
    synchronized (lock) { return other == this || delegate.equals(other); }
  }

  public int hashCode() {
    synchronized (lock) { return delegate.hashCode(); }
  }

  public String toString() {
    synchronized (lock) { return delegate.toString(); }
  }

  public int size() {
    synchronized (lock) { return delegate.size(); }
  }

  public boolean isEmpty() {
    synchronized (lock) { return delegate.isEmpty(); }
  }

  public boolean containsKey(Object key) {
    synchronized (lock) { return delegate.containsKey(key); }
  }

  public boolean containsValue(Object value) {
    synchronized (lock) { return delegate.containsValue(value); }
  }

  public V get(Object key) {
    synchronized (lock) { return delegate.get(key); }
  }

  public V getOrDefault(Object key, V defaultValue) {
    synchronized (lock) { return delegate.getOrDefault(key, defaultValue); }
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    synchronized (lock) { delegate.forEach(action); }
  }

  public Set<K> keySet() {
    synchronized (lock) {
      if (keyView == null)
        keyView = new SynchronizedCollection.OfSet<K>(delegate.keySet(), lock);
      return keyView;
    }
  }

  public Collection<V> values() {
    synchronized (lock) {
      if (valueView == null)
        valueView = new SynchronizedCollection<V>(delegate.values(), lock);
      return valueView;
    }
  }

  public Set<Map.Entry<K, V>> entrySet() {
    synchronized (lock) {
      if (entryView == null)
        entryView = new SynchronizedCollection.OfSet<Map.Entry<K, V>>(delegate.entrySet(), lock);
      return entryView;
    }
  }

  public V put(K key, V value) {
    synchronized (lock) { return delegate.put(key, value); }
  }

  public V remove(Object key) {
    synchronized (lock) { return delegate.remove(key); }
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    synchronized (lock) { delegate.putAll(other); }
  }

  public void clear() {
    synchronized (lock) { delegate.clear(); }
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    synchronized (lock) { delegate.replaceAll(function); }
  }

  public V putIfAbsent(K key, V value) {
    synchronized (lock) { return delegate.putIfAbsent(key, value); }
  }

  public boolean remove(Object key, Object value) {
    synchronized (lock) { return delegate.remove(key, value); }
  }

  public boolean replace(K key, V expected, V value) {
    synchronized (lock) { return delegate.replace(key, expected, value); }
  }

  public V replace(K key, V value) {
    synchronized (lock) { return delegate.replace(key, value); }
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    synchronized (lock) { return delegate.computeIfAbsent(key, function); }
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    synchronized (lock) { return delegate.computeIfPresent(key, function); }
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    synchronized (lock) { return delegate.compute(key, function); }
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    synchronized (lock) { return delegate.merge(key, value, function); }
  }

  static class OfSortedMap<K, V> extends SynchronizedMap<K, V> implements SortedMap<K, V> {
    private final SortedMap<K, V> sorted;

    OfSortedMap(SortedMap<K, V> sorted, Object owner) {
      super(sorted, owner);
      this.sorted = sorted;
    }

    public Comparator<? super K> comparator() {
      synchronized (lock) { return sorted.comparator(); }
    }

    public K firstKey() {
      synchronized (lock) { return sorted.firstKey(); }
    }

    public K lastKey() {
      synchronized (lock) { return sorted.lastKey(); }
    }

    public SortedMap<K, V> subMap(K from, K to) {
      synchronized (lock) { return new OfSortedMap<K, V>(sorted.subMap(from, to), lock); }
    }

    public SortedMap<K, V> headMap(K to) {
      synchronized (lock) { return new OfSortedMap<K, V>(sorted.headMap(to), lock); }
    }

    public SortedMap<K, V> tailMap(K from) {
      synchronized (lock) { return new OfSortedMap<K, V>(sorted.tailMap(from), lock); }
    }
  }

  static final class OfNavigableMap<K, V> extends OfSortedMap<K, V> implements NavigableMap<K, V> {
    private final NavigableMap<K, V> map;

    OfNavigableMap(NavigableMap<K, V> map, Object owner) {
      super(map, owner);
      this.map = map;
    }

    public K lowerKey(K key) {
      synchronized (lock) { return map.lowerKey(key); }
    }

    public Map.Entry<K, V> lowerEntry(K key) {
      synchronized (lock) { return map.lowerEntry(key); }
    }

    public K floorKey(K key) {
      synchronized (lock) { return map.floorKey(key); }
    }

    public Map.Entry<K, V> floorEntry(K key) {
      synchronized (lock) { return map.floorEntry(key); }
    }

    public K ceilingKey(K key) {
      synchronized (lock) { return map.ceilingKey(key); }
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
      synchronized (lock) { return map.ceilingEntry(key); }
    }

    public K higherKey(K key) {
      synchronized (lock) { return map.higherKey(key); }
    }

    public Map.Entry<K, V> higherEntry(K key) {
      synchronized (lock) { return map.higherEntry(key); }
    }

    public Map.Entry<K, V> firstEntry() {
      synchronized (lock) { return map.firstEntry(); }
    }

    public Map.Entry<K, V> lastEntry() {
      synchronized (lock) { return map.lastEntry(); }
    }

    public Map.Entry<K, V> pollFirstEntry() {
      synchronized (lock) { return map.pollFirstEntry(); }
    }

    public Map.Entry<K, V> pollLastEntry() {
      synchronized (lock) { return map.pollLastEntry(); }
    }

    public NavigableSet<K> navigableKeySet() {
      synchronized (lock) {
        return new SynchronizedCollection.OfNavigableSet<K>(map.navigableKeySet(), lock);
      }
    }

    public NavigableSet<K> descendingKeySet() {
      synchronized (lock) {
        return new SynchronizedCollection.OfNavigableSet<K>(map.descendingKeySet(), lock);
      }
    }

    public NavigableMap<K, V> descendingMap() {
      synchronized (lock) { return new OfNavigableMap<K, V>(map.descendingMap(), lock); }
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
      synchronized (lock) {
        return new OfNavigableMap<K, V>(map.subMap(from, fromInclusive, to, toInclusive), lock);
      }
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
      synchronized (lock) { return new OfNavigableMap<K, V>(map.headMap(to, inclusive), lock); }
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
      synchronized (lock) { return new OfNavigableMap<K, V>(map.tailMap(from, inclusive), lock); }
    }

    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }

    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }

    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

    public NavigableSet<K> keySet() { return navigableKeySet(); }
  }
}
