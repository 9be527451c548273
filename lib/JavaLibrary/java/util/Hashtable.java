package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import mincc.Machine;

/**
 * The legacy predecessor of {@link HashMap}. It holds no nulls and has its own iteration order:
 * tables have odd lengths, new entries are prepended to their chains, and iteration starts at the
 * last bucket.
 */
public class Hashtable<K, V>
    extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
  private static final class Node<K, V> extends HashNode<K, V> {
    Node(int hash, K key, V value) { super(hash, key, value); }

    public V setValue(V replacement) { return super.setValue(Objects.requireNonNull(replacement)); }
  }

  final float loadFactor;
  HashNode<K, V>[] buckets;
  private int count;
  private int version;
  private Collection<V> valueView;

  /** Set while hashCode runs, so that a table that contains itself has a hash code. */
  private boolean isHashing;

  public Hashtable() { this(11); }

  public Hashtable(int capacity) { this(capacity, 0.75f); }

  public Hashtable(int capacity, float loadFactor) {
    if (capacity < 0)
      throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    if (!(loadFactor > 0))
      throw new IllegalArgumentException("Illegal Load: " + loadFactor);
    this.loadFactor = loadFactor;
    buckets = new HashNode[Math.max(capacity, 1)];
  }

  public Hashtable(Map<? extends K, ? extends V> other) {
    this(Math.max(2 * other.size(), 11));
    putAll(other);
  }

  public synchronized int size() { return count; }

  public synchronized boolean isEmpty() { return count == 0; }

  public synchronized boolean containsKey(Object key) { return findNode(key) != null; }

  public boolean containsValue(Object value) { return contains(value); }

  public synchronized boolean contains(Object value) {
    Objects.requireNonNull(value);
    for (Cursor<V> values = new Cursor<V>(MapViews.VALUES); values.hasNext();)
      if (values.next().equals(value))
        return true;
    return false;
  }

  public synchronized V get(Object key) {
    HashNode<K, V> node = findNode(key);
    return node == null ? null : node.value;
  }

  public synchronized V getOrDefault(Object key, V defaultValue) {
    V value = get(key);
    return value == null ? defaultValue : value;
  }

  public synchronized V put(K key, V value) {
    Objects.requireNonNull(value);
    HashNode<K, V> node = findNode(key);
    if (node != null)
      return node.setValue(value);
    insertNode(key, value);
    return null;
  }

  public synchronized void putAll(Map<? extends K, ? extends V> other) {
    for (Map.Entry<K, V> entry : ((Map<K, V>)other).entrySet())
      put(entry.getKey(), entry.getValue());
  }

  public synchronized V putIfAbsent(K key, V value) {
    Objects.requireNonNull(value);
    HashNode<K, V> node = findNode(key);
    if (node != null)
      return node.value;
    insertNode(key, value);
    return null;
  }

  public synchronized V replace(K key, V value) {
    Objects.requireNonNull(value);
    HashNode<K, V> node = findNode(key);
    return node == null ? null : node.setValue(value);
  }

  public synchronized boolean replace(K key, V expected, V value) {
    Objects.requireNonNull(expected);
    Objects.requireNonNull(value);
    HashNode<K, V> node = findNode(key);
    return node != null && node.value.equals(expected) && node.setValue(value) != null;
  }

  public synchronized boolean remove(Object key, Object value) {
    Objects.requireNonNull(value);
    HashNode<K, V> node = findNode(key);
    return node != null && node.value.equals(value) && removeNode(node) != null;
  }

  public synchronized V remove(Object key) {
    HashNode<K, V> node = findNode(key);
    return node == null ? null : removeNode(node);
  }

  public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    return remap(key, (k, old) -> old != null ? old : function.apply(k));
  }

  public synchronized V computeIfPresent(K key,
                                         BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    return remap(key, (k, old) -> old == null ? null : function.apply(k, old));
  }

  public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return remap(key, Objects.requireNonNull(function));
  }

  public synchronized V merge(K key, V value,
                              BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    return remap(key, (k, old) -> old == null ? value : function.apply(old, value));
  }

  public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    visitNodes(node -> action.accept(node.key, node.value));
  }

  public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    visitNodes(node -> node.setValue(function.apply(node.key, node.value)));
  }

  public synchronized void clear() {
    Arrays.fill(buckets, null);
    count = 0;
    version++;
  }

  public synchronized Enumeration<K> keys() {
    return count == 0 ? EmptyCursor.<K>getInstance() : new Cursor<K>(MapViews.KEYS);
  }

  public synchronized Enumeration<V> elements() {
    return count == 0 ? EmptyCursor.<V>getInstance() : new Cursor<V>(MapViews.VALUES);
  }

  public Set<K> keySet() {
    return SynchronizedCollection.guardView(new MapViews.IndexedKeys<K, V>(this), this);
  }

  public Collection<V> values() {
    if (valueView == null)
      valueView = SynchronizedCollection.guardView(new MapViews.Values<K, V>(this), this);
    return valueView;
  }

  public Set<Map.Entry<K, V>> entrySet() {
    Set<Map.Entry<K, V>> entries = new MapViews.Entries<K, V>(this) {
      Map.Entry<K, V> findEntryByKey(Object key) { return findNode(key); }

      void removeEntry(Map.Entry<K, V> entry) { removeNode((HashNode<K, V>)entry); }

      public Iterator<Map.Entry<K, V>> iterator() {
        return count == 0 ? EmptyCursor.<Map.Entry<K, V>>getInstance()
                          : new Cursor<Map.Entry<K, V>>(MapViews.ENTRIES);
      }
    };
    return SynchronizedCollection.guardView(entries, this);
  }

  public synchronized boolean equals(Object other) {
    return AbstractMap.haveSameMappings(this, other);
  }

  public synchronized int hashCode() {
    if (isHashing)
      return 0;
    isHashing = true;
    try {
      return AbstractMap.hashMappings(this);
    } finally {
      isHashing = false;
    }
  }

  public synchronized String toString() { return AbstractMap.describeMappings(this); }

  public synchronized Object clone() {
    Hashtable<K, V> copy = (Hashtable<K, V>)Machine.copy(this);
    copy.buckets = new HashNode[buckets.length];
    copy.valueView = null;
    // Adding the entries in reverse keeps the order of each chain.
    ArrayList<HashNode<K, V>> nodes = new ArrayList<HashNode<K, V>>();
    visitNodes(node -> nodes.add(new Node<K, V>(node.hash, node.key, node.value)));
    while (!nodes.isEmpty())
      copy.prepend(nodes.removeLast());
    return copy;
  }

  protected void rehash() {
    HashNode<K, V>[] old = buckets;
    buckets = new HashNode[2 * old.length + 1];
    version++;
    for (int i = old.length - 1; i >= 0; i--) {
      for (HashNode<K, V> node = old[i], next; node != null; node = next) {
        next = node.next;
        prepend(node);
      }
    }
  }

  private int getBucketIndex(int hash) { return (hash & Integer.MAX_VALUE) % buckets.length; }

  private HashNode<K, V> findNode(Object key) {
    int hash = key.hashCode();
    HashNode<K, V> node = buckets[getBucketIndex(hash)];
    while (node != null && !(node.hash == hash && node.key.equals(key)))
      node = node.next;
    return node;
  }

  /** Stores what {@code function} computes from the key's value. Null stands for no entry. */
  private V remap(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    HashNode<K, V> node = findNode(key);
    int expectedVersion = version;
    V value = function.apply(key, node == null ? null : node.value);
    checkUnchangedSince(expectedVersion);
    if (node != null && value == null)
      removeNode(node);
    else if (node != null)
      node.value = value;
    else if (value != null)
      insertNode(key, value);
    return value;
  }

  private void insertNode(K key, V value) {
    if (count >= (int)(buckets.length * loadFactor))
      rehash();
    prepend(new Node<K, V>(key.hashCode(), key, value));
    count++;
    version++;
  }

  private void prepend(HashNode<K, V> node) {
    int index = getBucketIndex(node.hash);
    node.next = buckets[index];
    buckets[index] = node;
  }

  private V removeNode(HashNode<K, V> node) {
    int index = getBucketIndex(node.hash);
    HashNode<K, V> previous = buckets[index];
    while (previous != node && previous.next != node)
      previous = previous.next;
    if (previous == node)
      buckets[index] = node.next;
    else
      previous.next = node.next;
    count--;
    version++;
    return node.value;
  }

  private void checkUnchangedSince(int expectedVersion) {
    if (version != expectedVersion)
      throw new ConcurrentModificationException();
  }

  /** Unlike the iterators, this runs from the first bucket. */
  private void visitNodes(Consumer<HashNode<K, V>> action) {
    int expectedVersion = version;
    for (HashNode<K, V> first : buckets) {
      for (HashNode<K, V> node = first; node != null; node = node.next) {
        action.accept(node);
        checkUnchangedSince(expectedVersion);
      }
    }
  }

  /** As an enumeration it is not fail-fast. */
  private final class Cursor<T> implements Iterator<T>, Enumeration<T> {
    private final HashNode<K, V>[] table = buckets;
    private final int viewKind;
    private int index = table.length;
    private int expectedVersion = version;
    private HashNode<K, V> nextNode;
    private HashNode<K, V> lastReturned;

    Cursor(int viewKind) { this.viewKind = viewKind; }

    public boolean hasMoreElements() {
      while (nextNode == null && index > 0)
        nextNode = table[--index];
      return nextNode != null;
    }

    public T nextElement() {
      if (!hasMoreElements())
        throw new NoSuchElementException("Hashtable Enumerator");
      lastReturned = nextNode;
      nextNode = nextNode.next;
      return MapViews.<T>project(lastReturned, viewKind);
    }

    public boolean hasNext() { return hasMoreElements(); }

    public T next() {
      checkUnchangedSince(expectedVersion);
      return nextElement();
    }

    public void remove() {
      synchronized (Hashtable.this) {
        if (lastReturned == null)
          throw new IllegalStateException("Hashtable Enumerator");
        checkUnchangedSince(expectedVersion);
        removeNode(lastReturned);
        lastReturned = null;
        expectedVersion = version;
      }
    }
  }
}
