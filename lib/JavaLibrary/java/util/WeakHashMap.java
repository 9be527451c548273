package java.util;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * A hash table that drops an entry once its key is not strongly reachable. New entries are
 * prepended to their chains, and iteration starts at the last bucket, as on the JDK.
 */
public class WeakHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V> {
  private static final int MAX_BUCKETS = 1 << 30;

  /** Represents the null key, because a null referent means that the key was collected. */
  private static final Object NULL_KEY = new Object();

  private static final class Node<K, V> extends WeakReference<Object> implements Map.Entry<K, V> {
    final int hash;
    V value;
    Node<K, V> next;

    Node(Object storedKey, int hash, V value, ReferenceQueue<Object> queue) {
      super(storedKey, queue);
      this.hash = hash;
      this.value = value;
    }

    public K getKey() {
      Object storedKey = get();
      return storedKey == NULL_KEY ? null : (K)storedKey;
    }

    public V getValue() { return value; }

    public V setValue(V replacement) {
      V old = value;
      value = replacement;
      return old;
    }

    public boolean equals(Object other) { return copyMapping().equals(other); }

    public int hashCode() { return copyMapping().hashCode(); }

    public String toString() { return copyMapping().toString(); }

    Map.Entry<K, V> copyMapping() { return new SimpleEntry<K, V>(getKey(), value); }
  }

  private final ReferenceQueue<Object> staleNodes = new ReferenceQueue<>();
  private final float loadFactor;
  private Node<K, V>[] buckets;
  private int count;
  private int version;

  public WeakHashMap() { this(16); }

  public WeakHashMap(int capacity) { this(capacity, 0.75f); }

  public WeakHashMap(int capacity, float loadFactor) {
    if (capacity < 0)
      throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
    if (!(loadFactor > 0))
      throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
    this.loadFactor = loadFactor;
    buckets = new Node[Integer.highestOneBit(2 * Math.clamp(capacity, 1, MAX_BUCKETS) - 1)];
  }

  public WeakHashMap(Map<? extends K, ? extends V> other) {
    this(Math.max(getCapacityFor(other.size()), 16));
    putAll(other);
  }

  public static <K, V> WeakHashMap<K, V> newWeakHashMap(int mappingCount) {
    if (mappingCount < 0)
      throw new IllegalArgumentException("Negative number of mappings: " + mappingCount);
    return new WeakHashMap<K, V>(getCapacityFor(mappingCount));
  }

  public int size() {
    removeStaleNodes();
    return count;
  }

  public boolean containsKey(Object key) { return findNode(key) != null; }

  public V get(Object key) {
    Node<K, V> node = findNode(key);
    return node == null ? null : node.value;
  }

  public V put(K key, V value) {
    Object storedKey = key == null ? NULL_KEY : key;
    int hash = spreadHash(storedKey);
    Node<K, V> node = findNode(storedKey, hash);
    if (node != null)
      return node.setValue(value);
    prepend(new Node<K, V>(storedKey, hash, value, staleNodes));
    version++;
    if (++count > (int)(buckets.length * loadFactor) && buckets.length < MAX_BUCKETS)
      resize(2 * buckets.length);
    return null;
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    int addedCount = other.size();
    if (addedCount > (int)(buckets.length * loadFactor)) {
      int bucketCount = buckets.length;
      while (bucketCount < Math.ceil(addedCount / (double)loadFactor) && bucketCount < MAX_BUCKETS)
        bucketCount *= 2;
      if (bucketCount > buckets.length)
        resize(bucketCount);
    }
    super.putAll(other);
  }

  public V remove(Object key) {
    Node<K, V> node = findNode(key);
    if (node == null)
      return null;
    removeNode(node);
    return node.value;
  }

  public void clear() {
    Arrays.fill(buckets, null);
    count = 0;
    version++;
    removeStaleNodes();
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    visitNodes((key, node) -> action.accept(key, node.value));
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    visitNodes((key, node) -> node.value = function.apply(key, node.value));
  }

  public Set<K> keySet() { return new MapViews.IndexedKeys<K, V>(this); }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this) {
      Map.Entry<K, V> findEntryByKey(Object key) { return findNode(key); }

      void removeEntry(Map.Entry<K, V> entry) { removeNode((Node<K, V>)entry); }

      public Iterator<Map.Entry<K, V>> iterator() { return new Cursor(); }

      public Object[] toArray() { return copyMappings().toArray(); }

      public <T> T[] toArray(T[] array) { return copyMappings().toArray(array); }
    };
  }

  private static int getCapacityFor(int mappingCount) {
    return (int)Math.ceil(mappingCount / 0.75);
  }

  private static int spreadHash(Object storedKey) {
    int hash = storedKey.hashCode();
    hash ^= hash >>> 20 ^ hash >>> 12;
    return hash ^ hash >>> 7 ^ hash >>> 4;
  }

  /** The copies hold their keys strongly. */
  private ArrayList<Map.Entry<K, V>> copyMappings() {
    ArrayList<Map.Entry<K, V>> copies = new ArrayList<>();
    for (Cursor cursor = new Cursor(); cursor.hasNext();)
      copies.add(cursor.next().copyMapping());
    return copies;
  }

  private Node<K, V> findNode(Object key) {
    Object storedKey = key == null ? NULL_KEY : key;
    return findNode(storedKey, spreadHash(storedKey));
  }

  private Node<K, V> findNode(Object storedKey, int hash) {
    removeStaleNodes();
    for (Node<K, V> node = buckets[hash & buckets.length - 1]; node != null; node = node.next) {
      Object candidate = node.hash == hash ? node.get() : null;
      if (candidate == storedKey || candidate != null && storedKey.equals(candidate))
        return node;
    }
    return null;
  }

  private void prepend(Node<K, V> node) {
    int index = node.hash & buckets.length - 1;
    node.next = buckets[index];
    buckets[index] = node;
  }

  private void resize(int bucketCount) {
    Node<K, V>[] old = buckets;
    buckets = new Node[bucketCount];
    for (Node<K, V> first : old) {
      for (Node<K, V> node = first, next; node != null; node = next) {
        next = node.next;
        prepend(node);
      }
    }
  }

  private void removeNode(Node<K, V> node) {
    unlink(node);
    version++;
  }

  /** Returns false if {@code node} is not in the table. Its next field stays valid for a Cursor. */
  private boolean unlink(Node<K, V> node) {
    int index = node.hash & buckets.length - 1;
    Node<K, V> previous = null;
    for (Node<K, V> current = buckets[index]; current != node; current = current.next) {
      if (current == null)
        return false;
      previous = current;
    }
    if (previous == null)
      buckets[index] = node.next;
    else
      previous.next = node.next;
    count--;
    return true;
  }

  private void removeStaleNodes() {
    for (Reference<?> stale; (stale = staleNodes.poll()) != null;) {
      // Lookups call this too, and may run concurrently.
      synchronized (staleNodes) {
        if (unlink((Node<K, V>)stale))
          ((Node<K, V>)stale).value = null;
      }
    }
  }

  private void checkUnchangedSince(int expectedVersion) {
    if (version != expectedVersion)
      throw new ConcurrentModificationException();
  }

  /** Unlike the iterators, this runs from the first bucket. */
  private void visitNodes(BiConsumer<K, Node<K, V>> action) {
    removeStaleNodes();
    int expectedVersion = version;
    for (Node<K, V> first : buckets) {
      for (Node<K, V> node = first; node != null; node = node.next) {
        Object storedKey = node.get();
        if (storedKey != null)
          action.accept(storedKey == NULL_KEY ? null : (K)storedKey, node);
        checkUnchangedSince(expectedVersion);
      }
    }
  }

  /** Holds the keys of the next and the last node strongly, so that neither becomes stale. */
  private final class Cursor implements Iterator<Map.Entry<K, V>> {
    private int index = buckets.length;
    private int expectedVersion = version;
    private Node<K, V> nextNode;
    private Node<K, V> lastReturned;
    private Object nextKey;
    private Object lastKey;

    public boolean hasNext() {
      Reference.reachabilityFence(lastKey); // The optimiser may keep the fields in registers.
      while (nextKey == null) {
        while (nextNode == null && index > 0)
          nextNode = buckets[--index];
        if (nextNode == null)
          return false;
        nextKey = nextNode.get();
        if (nextKey == null)
          nextNode = nextNode.next;
      }
      return true;
    }

    public Node<K, V> next() {
      checkUnchangedSince(expectedVersion);
      if (!hasNext())
        throw new NoSuchElementException();
      lastReturned = nextNode;
      lastKey = nextKey;
      nextNode = nextNode.next;
      nextKey = null;
      return lastReturned;
    }

    public void remove() {
      if (lastReturned == null)
        throw new IllegalStateException();
      checkUnchangedSince(expectedVersion);
      removeNode(lastReturned);
      expectedVersion = version;
      lastReturned = null;
      lastKey = null;
    }
  }
}
