package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import mincc.Machine;

/**
 * A hash table with separate chaining, and a search tree for each long chain.
 *
 * <p>Programs print tables in iteration order, so everything that determines it matches the JDK:
 * hash spreading, the resize thresholds, and the end of a chain at which each operation inserts.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
  private static final int MAX_BUCKETS = 1 << 30;
  /** A chain of this many entries gets a search tree. */
  private static final int TREE_THRESHOLD = 8;
  /** A smaller table resizes instead of building a tree. */
  private static final int MIN_BUCKETS_FOR_TREES = 64;

  final float loadFactor;
  /** Null until the first insertion. The length is a power of two. */
  HashNode<K, V>[] buckets;
  /** Null until a chain has a tree, and then parallel to the buckets. */
  private TreeBucket<K, V>[] trees;
  /** The size above which the table grows; before there are buckets, their number, or 0. */
  int threshold;
  int count;
  /** True if a key that is not an Integer has ever been inserted. */
  private boolean hasOtherKeys;
  int version;

  public HashMap() { loadFactor = 0.75f; }

  public HashMap(int capacity) { this(capacity, 0.75f); }

  public HashMap(int capacity, float loadFactor) {
    if (capacity < 0)
      throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
    if (!(loadFactor > 0))
      throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
    this.loadFactor = loadFactor;
    threshold = computeBucketCount(capacity);
  }

  public HashMap(Map<? extends K, ? extends V> other) {
    this();
    storeAll(other, false);
  }

  public static <K, V> HashMap<K, V> newHashMap(int mappings) {
    return new HashMap<K, V>(computeCapacity(mappings, "mappings"));
  }

  public int size() { return count; }

  public boolean isEmpty() { return count == 0; }

  public boolean containsKey(Object key) { return findNode(key) != null; }

  public boolean containsValue(Object value) {
    for (HashNode<K, V> node = getNextNode(null, false); node != null;
         node = getNextNode(node, false))
      if (Objects.equals(value, node.value))
        return true;
    return false;
  }

  public V get(Object key) {
    HashNode<K, V> node = findNode(key);
    return node == null ? null : recordAccess(node).value;
  }

  public V getOrDefault(Object key, V defaultValue) {
    HashNode<K, V> node = findNode(key);
    return node == null ? defaultValue : recordAccess(node).value;
  }

  public V put(K key, V value) {
    HashNode<K, V> node = findOrAppend(key, value, true);
    return node == null ? null : recordAccess(node).setValue(value);
  }

  public V putIfAbsent(K key, V value) {
    HashNode<K, V> node = findOrAppend(key, value, true);
    if (node == null)
      return null;
    return recordAccess(node).value == null ? node.setValue(value) : node.value;
  }

  public void putAll(Map<? extends K, ? extends V> other) { storeAll(other, true); }

  public V remove(Object key) {
    HashNode<K, V> node = findNode(key);
    return node == null ? null : removeNode(node, true).value;
  }

  public boolean remove(Object key, Object value) {
    HashNode<K, V> node = findNode(key);
    if (node == null || !Objects.equals(value, node.value))
      return false;
    removeNode(node, true);
    return true;
  }

  public V replace(K key, V value) {
    HashNode<K, V> node = findNode(key);
    return node == null ? null : recordAccess(node).setValue(value);
  }

  public boolean replace(K key, V expected, V value) {
    HashNode<K, V> node = findNode(key);
    if (node == null || !Objects.equals(node.value, expected))
      return false;
    recordAccess(node).value = value;
    return true;
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    int hash = spreadHash(key);
    HashNode<K, V> node = growAndFind(hash, key);
    if (node != null && node.value != null)
      return recordAccess(node).value;
    int expectedVersion = version;
    V value = function.apply(key);
    checkUnchangedSince(expectedVersion);
    return value == null ? null : storeComputedValue(node, hash, key, value);
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    HashNode<K, V> node = findNode(key);
    if (node == null || node.value == null)
      return null;
    int expectedVersion = version;
    V value = function.apply(key, node.value);
    checkUnchangedSince(expectedVersion);
    return storeComputedValue(node, node.hash, key, value);
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    int hash = spreadHash(key);
    HashNode<K, V> node = growAndFind(hash, key);
    int expectedVersion = version;
    V value = function.apply(key, node == null ? null : node.value);
    checkUnchangedSince(expectedVersion);
    return storeComputedValue(node, hash, key, value);
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(value);
    Objects.requireNonNull(function);
    int hash = spreadHash(key);
    HashNode<K, V> node = growAndFind(hash, key);
    int expectedVersion = version;
    V merged = node == null || node.value == null ? value : function.apply(node.value, value);
    checkUnchangedSince(expectedVersion);
    return storeComputedValue(node, hash, key, merged);
  }

  public void clear() {
    version++;
    if (count > 0)
      Arrays.fill(buckets, null);
    trees = null;
    count = 0;
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    visitNodes(false, node -> action.accept(node.key, node.value));
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    visitNodes(false, node -> node.value = function.apply(node.key, node.value));
  }

  public Set<K> keySet() { return new HashViews.Keys<K, V>(this, false); }

  Collection<V> createValueView() { return new HashViews.ValueView<K, V>(this, false); }

  public Set<Map.Entry<K, V>> entrySet() { return new HashViews.Entries<K, V>(this, false); }

  public Object clone() {
    HashMap<K, V> copy = (HashMap<K, V>)Machine.copy(this);
    copy.resetTable();
    copy.storeAll(this, false);
    return copy;
  }

  // The hooks that LinkedHashMap overrides to maintain its order.

  HashNode<K, V> createNode(int hash, K key, V value) {
    return new HashNode<K, V>(hash, key, value);
  }

  HashNode<K, V> recordAccess(HashNode<K, V> node) { return node; }

  void afterAddition() {}

  void resetTable() {
    resetViews();
    buckets = null;
    trees = null;
    threshold = 0;
    count = 0;
  }

  /** The node that iteration reaches after the given one, or first if that is null. */
  HashNode<K, V> getNextNode(HashNode<K, V> node, boolean backward) {
    if (node != null && node.next != null)
      return node.next;
    if (count == 0)
      return null;
    for (int i = node == null ? 0 : (node.hash & (buckets.length - 1)) + 1; i < buckets.length; i++)
      if (buckets[i] != null)
        return buckets[i];
    return null;
  }

  <T> Spliterator<T> createSpliterator(Collection<T> view, int viewKind) {
    return new HashSpliterator<T>(this, viewKind);
  }

  void visitNodes(boolean backward, Consumer<HashNode<K, V>> action) {
    if (count == 0)
      return;
    int expectedVersion = version;
    for (HashNode<K, V> first : buckets)
      for (HashNode<K, V> node = first; node != null; node = node.next)
        action.accept(node);
    checkUnchangedSince(expectedVersion);
  }

  /** Removes a node. Iterators pass false for {@code mayReorder}, to preserve the chain's order. */
  HashNode<K, V> removeNode(HashNode<K, V> node, boolean mayReorder) {
    int index = node.hash & (buckets.length - 1);
    version++;
    count--;
    if (trees != null && trees[index] != null) {
      if (!trees[index].remove(node, mayReorder))
        trees[index] = null;
    } else if (buckets[index] == node) {
      buckets[index] = node.next;
    } else {
      HashNode<K, V> previous = buckets[index];
      while (previous.next != node)
        previous = previous.next;
      previous.next = node.next;
    }
    return node;
  }

  // The table itself.

  final HashNode<K, V> findNode(Object key) {
    return buckets == null ? null : find(spreadHash(key), key);
  }

  final void checkUnchangedSince(int expectedVersion) {
    if (version != expectedVersion)
      throw new ConcurrentModificationException();
  }

  /** Returns the key's node, or null after adding one at the end of its chain. */
  final HashNode<K, V> findOrAppend(K key, V value, boolean mayEvict) {
    int hash = spreadHash(key);
    if (buckets == null)
      grow();
    HashNode<K, V> node = find(hash, key);
    if (node != null)
      return node;
    insertNode(createNode(hash, key, value), false);
    if (count > threshold)
      grow();
    if (mayEvict)
      afterAddition();
    return null;
  }

  final void storeAll(Map<? extends K, ? extends V> other, boolean mayEvict) {
    int size = other.size();
    if (size == 0)
      return;
    if (buckets == null)
      threshold =
          Math.max(threshold, computeBucketCount((int)Math.ceil(size / (double)loadFactor)));
    else
      while (size > threshold && buckets.length < MAX_BUCKETS)
        grow();
    for (Map.Entry<K, V> entry : ((Map<K, V>)other).entrySet()) {
      HashNode<K, V> node = findOrAppend(entry.getKey(), entry.getValue(), mayEvict);
      if (node != null)
        recordAccess(node).value = entry.getValue();
    }
  }

  /** The capacity at which a table holds this many entries without growing. */
  static int computeCapacity(int size, String unitName) {
    if (size < 0)
      throw new IllegalArgumentException("Negative number of " + unitName + ": " + size);
    return (int)Math.ceil(size / 0.75);
  }

  private static int spreadHash(Object key) {
    int hash = key == null ? 0 : key.hashCode();
    return hash ^ (hash >>> 16);
  }

  private static int computeBucketCount(int capacity) {
    int length = 1;
    while (length < capacity && length < MAX_BUCKETS)
      length *= 2;
    return length;
  }

  private HashNode<K, V> find(int hash, Object key) {
    int index = hash & (buckets.length - 1);
    if (trees != null && trees[index] != null)
      return trees[index].find(hash, key);
    HashNode<K, V> node = buckets[index];
    // Distinct Integers have distinct hashes, so comparing them need not load the node's key.
    boolean isHashUnique = key instanceof Integer && !hasOtherKeys;
    while (node != null && !(isHashUnique ? node.hash == hash : node.hasKey(hash, key)))
      node = node.next;
    return node;
  }

  /** The computing methods grow the table before they add an entry, not after. */
  private HashNode<K, V> growAndFind(int hash, K key) {
    if (buckets == null || count > threshold)
      grow();
    return find(hash, key);
  }

  /** Stores a computed value, where null means that the key is to have no entry. */
  private V storeComputedValue(HashNode<K, V> node, int hash, K key, V value) {
    if (node != null && value == null) {
      removeNode(node, true);
    } else if (node != null) {
      recordAccess(node).value = value;
    } else if (value != null) {
      insertNode(createNode(hash, key, value), true);
      afterAddition();
    }
    return value;
  }

  private void insertNode(HashNode<K, V> node, boolean atFront) {
    int index = node.hash & (buckets.length - 1);
    HashNode<K, V> last = buckets[index];
    version++;
    count++;
    hasOtherKeys |= !(node.key instanceof Integer);
    if (last == null) {
      buckets[index] = node;
      return;
    }
    if (trees != null && trees[index] != null) {
      trees[index].add(node);
      return;
    }
    int length = 1;
    for (; last.next != null; last = last.next)
      length++;
    if (atFront) {
      node.next = buckets[index];
      buckets[index] = node;
      length++;
    } else {
      last.next = node;
    }
    if (length >= TREE_THRESHOLD && buckets.length < MIN_BUCKETS_FOR_TREES)
      grow();
    else if (length >= TREE_THRESHOLD)
      treeifyChain(index);
  }

  private void treeifyChain(int index) {
    if (trees == null)
      trees = new TreeBucket[buckets.length];
    trees[index] = new TreeBucket<K, V>(buckets, index, TreeBucket.ROOT_FIRST);
  }

  private void grow() {
    HashNode<K, V>[] old = buckets;
    if (old != null && old.length == MAX_BUCKETS) {
      threshold = Integer.MAX_VALUE;
      return;
    }
    int length = old != null ? 2 * old.length : threshold > 0 ? threshold : 16;
    threshold = old != null && old.length >= 16 ? 2 * threshold : (int)(length * loadFactor);
    buckets = new HashNode[length];
    TreeBucket<K, V>[] oldTrees = trees;
    trees = oldTrees == null ? null : new TreeBucket[length];
    for (int i = 0; old != null && i < old.length; i++) {
      if (old[i] != null)
        split(old[i], i, i + old.length);
      if (oldTrees != null && oldTrees[i] != null) {
        trees[i] = oldTrees[i].splitTree(buckets, i);
        trees[i + old.length] = oldTrees[i].splitTree(buckets, i + old.length);
      }
    }
  }

  /** Splits a chain between two buckets of the doubled table, preserving its order. */
  private void split(HashNode<K, V> first, int low, int high) {
    HashNode<K, V> lowTail = null;
    HashNode<K, V> highTail = null;
    for (HashNode<K, V> node = first; node != null; node = node.next) {
      if ((node.hash & (high - low)) == 0)
        lowTail = append(low, lowTail, node);
      else
        highTail = append(high, highTail, node);
    }
    if (lowTail != null)
      lowTail.next = null;
    if (highTail != null)
      highTail.next = null;
  }

  private HashNode<K, V> append(int index, HashNode<K, V> tail, HashNode<K, V> node) {
    if (tail == null)
      buckets[index] = node;
    else
      tail.next = node;
    return node;
  }
}
