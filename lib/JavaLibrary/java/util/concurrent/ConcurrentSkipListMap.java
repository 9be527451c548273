package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import mincc.Internal;
import mincc.Machine;

/**
 * A thread-safe sorted map that holds no nulls. It is a TreeMap under a {@link SequenceLock}, which
 * needs fewer comparisons than a skip list: lookups run in parallel, and updates one at a time.
 */
public class ConcurrentSkipListMap<K, V>
    extends AbstractMap<K, V> implements ConcurrentNavigableMap<K, V>, Cloneable, Serializable {
  /** A TreeMap, or a view of one if this map is a view. */
  private NavigableMap<K, V> tree;

  private ConcurrentSkipListMap<K, V> backing;
  /** Shared with the views. */
  private SequenceLock lock = new SequenceLock();

  public ConcurrentSkipListMap() { tree = new TreeMap<K, V>(); }

  public ConcurrentSkipListMap(Comparator<? super K> comparator) {
    tree = new TreeMap<K, V>(comparator);
  }

  public ConcurrentSkipListMap(Map<? extends K, ? extends V> other) {
    this();
    putAll(other);
  }

  public ConcurrentSkipListMap(SortedMap<K, ? extends V> other) {
    this(other.comparator());
    other.forEach((key, value) -> tree.put(checkKey(key), Objects.requireNonNull(value)));
  }

  /** {@code view} is a view of this map's tree. */
  @Internal
  public final ConcurrentNavigableMap<K, V> $wrap(SortedMap<K, V> view) {
    ConcurrentSkipListMap<K, V> result = new ConcurrentSkipListMap<K, V>();
    result.tree = (NavigableMap<K, V>)view;
    result.lock = lock;
    result.backing = backing != null ? backing : this;
    return result;
  }

  /** Returns null unless this is a submap or a descending map. */
  @Internal
  public final ConcurrentSkipListMap<K, V> $getBacking() {
    return backing;
  }

  @Internal
  public final NavigableMap<K, V> $getTree() {
    return tree;
  }

  private static <T> T checkKey(T key) { return Objects.requireNonNull(key); }

  public int size() {
    synchronized (lock) { return tree.size(); }
  }

  public boolean isEmpty() { return firstEntry() == null; }

  public void clear() {
    lock.write(() -> {
      tree.clear();
      return null;
    });
  }

  public Comparator<? super K> comparator() { return tree.comparator(); }

  public boolean containsKey(Object key) {
    return lock.read(() -> tree.containsKey(checkKey(key)));
  }

  public V get(Object key) { return lock.read(() -> tree.get(checkKey(key))); }

  public V remove(Object key) { return lock.write(() -> tree.remove(checkKey(key))); }

  public K firstKey() { return lock.read(() -> tree.firstKey()); }

  public K lastKey() { return lock.read(() -> tree.lastKey()); }

  public Map.Entry<K, V> firstEntry() { return lock.read(() -> tree.firstEntry()); }

  public Map.Entry<K, V> lastEntry() { return lock.read(() -> tree.lastEntry()); }

  public Map.Entry<K, V> pollFirstEntry() { return lock.write(() -> tree.pollFirstEntry()); }

  public Map.Entry<K, V> pollLastEntry() { return lock.write(() -> tree.pollLastEntry()); }

  public K lowerKey(K key) { return lock.read(() -> tree.lowerKey(checkKey(key))); }

  public K floorKey(K key) { return lock.read(() -> tree.floorKey(checkKey(key))); }

  public K ceilingKey(K key) { return lock.read(() -> tree.ceilingKey(checkKey(key))); }

  public K higherKey(K key) { return lock.read(() -> tree.higherKey(checkKey(key))); }

  public Map.Entry<K, V> lowerEntry(K key) {
    return lock.read(() -> tree.lowerEntry(checkKey(key)));
  }

  public Map.Entry<K, V> floorEntry(K key) {
    return lock.read(() -> tree.floorEntry(checkKey(key)));
  }

  public Map.Entry<K, V> ceilingEntry(K key) {
    return lock.read(() -> tree.ceilingEntry(checkKey(key)));
  }

  public Map.Entry<K, V> higherEntry(K key) {
    return lock.read(() -> tree.higherEntry(checkKey(key)));
  }

  public ConcurrentNavigableMap<K, V> subMap(K from, boolean fromInclusive, K to,
                                             boolean toInclusive) {
    return $wrap(tree.subMap(checkKey(from), fromInclusive, checkKey(to), toInclusive));
  }

  public ConcurrentNavigableMap<K, V> headMap(K to, boolean inclusive) {
    return $wrap(tree.headMap(checkKey(to), inclusive));
  }

  public ConcurrentNavigableMap<K, V> tailMap(K from, boolean inclusive) {
    return $wrap(tree.tailMap(checkKey(from), inclusive));
  }

  public ConcurrentNavigableMap<K, V> subMap(K from, K to) {
    return $wrap(tree.subMap(checkKey(from), checkKey(to)));
  }

  public ConcurrentNavigableMap<K, V> headMap(K to) { return $wrap(tree.headMap(checkKey(to))); }

  public ConcurrentNavigableMap<K, V> tailMap(K from) {
    return $wrap(tree.tailMap(checkKey(from)));
  }

  public ConcurrentNavigableMap<K, V> descendingMap() { return $wrap(tree.descendingMap()); }

  public boolean containsValue(Object value) {
    Objects.requireNonNull(value);
    return super.containsValue(value);
  }

  public V put(K key, V value) {
    return lock.write(() -> tree.put(checkKey(key), Objects.requireNonNull(value)));
  }

  public V putIfAbsent(K key, V value) {
    return lock.write(() -> tree.putIfAbsent(checkKey(key), Objects.requireNonNull(value)));
  }

  public boolean remove(Object key, Object value) {
    return lock.write(() -> tree.remove(checkKey(key), value));
  }

  public V replace(K key, V value) {
    return lock.write(() -> tree.replace(checkKey(key), Objects.requireNonNull(value)));
  }

  public boolean replace(K key, V expected, V value) {
    return lock.write(()
                          -> tree.replace(checkKey(key), Objects.requireNonNull(expected),
                                          Objects.requireNonNull(value)));
  }

  public NavigableSet<K> keySet() { return navigableKeySet(); }

  public NavigableSet<K> navigableKeySet() { return new SkipListKeySet<K>(this); }

  public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

  public Set<Map.Entry<K, V>> entrySet() {
    return new AbstractSet<Map.Entry<K, V>>() {
      public int size() { return ConcurrentSkipListMap.this.size(); }

      public boolean isEmpty() { return ConcurrentSkipListMap.this.isEmpty(); }

      public boolean contains(Object entry) {
        return entry instanceof Map.Entry < ?,
            ? > that && that.getValue() != null && that.getValue().equals(get(that.getKey()));
      }

      public boolean remove(Object entry) {
        return entry instanceof Map.Entry < ?,
            ? > that && ConcurrentSkipListMap.this.remove(that.getKey(), that.getValue());
      }

      public boolean removeIf(Predicate<? super Map.Entry<K, V>> filter) {
        return new Cursor<Map.Entry<K, V>>(entry -> entry).removeMatches(filter);
      }

      public Iterator<Map.Entry<K, V>> iterator() {
        return new Cursor<Map.Entry<K, V>>(entry -> entry);
      }

      public Spliterator<Map.Entry<K, V>> spliterator() { return createSpliterator(this); }
    };
  }

  public Collection<V> values() {
    return new AbstractCollection<V>() {
      public int size() { return ConcurrentSkipListMap.this.size(); }

      public boolean removeIf(Predicate<? super V> filter) {
        return new Cursor<V>(entry -> entry.getValue()).removeMatches(filter);
      }

      public Iterator<V> iterator() { return new Cursor<V>(entry -> entry.getValue()); }

      public Spliterator<V> spliterator() { return createSpliterator(this); }
    };
  }

  static <T> Spliterator<T> createSpliterator(Collection<T> view) {
    return Spliterators.<T>spliterator(view, Spliterator.CONCURRENT | Spliterator.NONNULL |
                                                 Spliterator.ORDERED |
                                                 (view instanceof Set ? Spliterator.DISTINCT : 0));
  }

  public ConcurrentSkipListMap<K, V> clone() {
    ConcurrentSkipListMap<K, V> copy = (ConcurrentSkipListMap<K, V>)Machine.copy(this);
    copy.lock = new SequenceLock();
    copy.backing = null;
    synchronized (lock) { copy.tree = new TreeMap<K, V>(tree); }
    return copy;
  }

  Iterator<K> createKeyIterator() { return new Cursor<K>(entry -> entry.getKey()); }

  /** Uses the tree's iterator while nothing is written, and otherwise finds entries by key. */
  private final class Cursor<T> implements Iterator<T> {
    private final Function<Map.Entry<K, V>, T> projection;
    private Map.Entry<K, V> nextEntry = firstEntry(), lastEntry;
    private Iterator<Map.Entry<K, V>> successors;
    private long seenVersion = -1;

    Cursor(Function<Map.Entry<K, V>, T> projection) { this.projection = projection; }

    public boolean hasNext() { return nextEntry != null; }

    public T next() {
      if (nextEntry == null)
        throw new NoSuchElementException();
      lastEntry = nextEntry;
      synchronized (lock) { nextEntry = findSuccessor(lastEntry.getKey()); }
      return projection.apply(lastEntry);
    }

    private Map.Entry<K, V> findSuccessor(K key) {
      if (seenVersion != lock.version) {
        seenVersion = lock.version;
        successors = null;
        return tree.higherEntry(key);
      }
      if (successors == null)
        successors = tree.tailMap(key, false).entrySet().iterator();
      return successors.hasNext() ? new SimpleImmutableEntry<K, V>(successors.next()) : null;
    }

    public void remove() {
      if (lastEntry == null)
        throw new IllegalStateException();
      ConcurrentSkipListMap.this.remove(lastEntry.getKey());
      lastEntry = null;
    }

    /** Keeps an entry whose value has changed since {@code filter} saw it. */
    boolean removeMatches(Predicate<? super T> filter) {
      Objects.requireNonNull(filter);
      boolean isChanged = false;
      while (hasNext())
        isChanged |= filter.test(next()) &&
                     ConcurrentSkipListMap.this.remove(lastEntry.getKey(), lastEntry.getValue());
      return isChanged;
    }
  }
}
