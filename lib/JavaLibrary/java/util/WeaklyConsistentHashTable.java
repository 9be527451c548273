package java.util;

import static java.util.ConcurrentBuckets.FORWARD;
import static java.util.ConcurrentBuckets.RESERVED;
import static java.util.ConcurrentBuckets.TREE;
import static java.util.ConcurrentBuckets.getFirstEntry;
import static java.util.ConcurrentBuckets.getHead;

import java.util.ConcurrentBuckets.Forward;
import java.util.ConcurrentBuckets.Traversal;
import java.util.ConcurrentBuckets.Tree;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import mincc.Atomic;
import mincc.Internal;
import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;

/**
 * The hash table of ConcurrentHashMap, which is in this package to share its nodes and trees. See
 * {@link ConcurrentBuckets} for the locking. Everything that determines the iteration order matches
 * the JDK: the resize thresholds, how a chain is split, and when a chain gets a search tree.
 */
@Internal
public abstract class WeaklyConsistentHashTable<K, V> extends AbstractMap<K, V> {
  private static final int MAX_BUCKETS = 1 << 30;

  /** An update that visits this many nodes of a chain converts it to a tree. */
  private static final int TREE_THRESHOLD = 8;

  /** A smaller table grows instead. */
  private static final int MIN_BUCKETS_FOR_TREES = 64;

  /** The flags of an update: it also applies to an absent key; it returns the new value. */
  static final int INSERTS = 1, RETURNS_NEW_VALUE = 2;

  /** Each cell of the count is in its own cache line. */
  private static final int CELL_COUNT = 8, CELL_STRIDE = 16;

  /** Computes a key's new value. Null stands for no entry. It captures nothing, to be static. */
  private interface Update<K, V> {
    V apply(K key, V oldValue, V value, Object argument);
  }

  /** The number of buckets that the first insertion allocates. */
  private int initialBucketCount = 1;

  /** Null until the first insertion. */
  volatile HashNode<K, V>[] buckets;

  /** One thread at a time grows the table, while the others continue to use it. */
  private volatile boolean isGrowing;

  /** Not null while the table is partly forwarded. */
  private Forward<K, V> forward;

  /** The number of entries is the sum of this and the cells, which contention allocates. */
  private volatile int baseCount;
  private volatile int[] countCells;

  protected WeaklyConsistentHashTable(long minBuckets) {
    while (initialBucketCount < minBuckets && initialBucketCount < MAX_BUCKETS)
      initialBucketCount *= 2;
  }

  public int size() { return countEntries(); }

  public boolean isEmpty() { return countEntries() == 0; }

  public boolean containsKey(Object key) { return get(key) != null; }

  public boolean containsValue(Object value) {
    Objects.requireNonNull(value);
    Traversal<K, V> nodes = new Traversal<K, V>(buckets);
    for (HashNode<K, V> node = nodes.findNext(null); node != null; node = nodes.findNext(node))
      if (Objects.equals(value, Atomic.getVolatile(node.value)))
        return true;
    return false;
  }

  public V get(Object key) { return findValue(key); }

  public V put(K key, V value) { return store(key, Objects.requireNonNull(value), INSERTS); }

  public V putIfAbsent(K key, V value) { return storeIfAbsent(key, value); }

  public void putAll(Map<? extends K, ? extends V> other) {
    if (buckets != null)
      growFor((long)countEntries() + other.size());
    for (Map.Entry<K, V> entry : ((Map<K, V>)other).entrySet())
      store(entry.getKey(), Objects.requireNonNull(entry.getValue()), INSERTS);
  }

  public V remove(Object key) { return store((K)key, null, 0); }

  public boolean remove(Object key, Object value) {
    Objects.requireNonNull(key);
    return value != null && replaceIfEqual((K)key, value, null);
  }

  public V replace(K key, V value) { return store(key, Objects.requireNonNull(value), 0); }

  public boolean replace(K key, V expected, V value) {
    return replaceIfEqual(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    int hash = spreadHash(key);
    V value = findValueInShortChain(hash, key);
    return value != null
        ? value
        : computeValue(
              hash, key, function,
              (k, old, _, mapper) -> old != null ? old : ((Function<K, V>)mapper).apply(k));
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return update(spreadHash(key), key, null, Objects.requireNonNull(function), RETURNS_NEW_VALUE,
                  (k, old, _, mapper) -> ((BiFunction<K, V, V>)mapper).apply(k, old));
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return computeValue(spreadHash(key), key, Objects.requireNonNull(function),
                        (k, old, _, mapper) -> ((BiFunction<K, V, V>)mapper).apply(k, old));
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    return update(spreadHash(key), key, Objects.requireNonNull(value),
                  Objects.requireNonNull(function), INSERTS | RETURNS_NEW_VALUE,
                  (_, old, given, merger)
                      -> old == null ? given : ((BiFunction<V, V, V>)merger).apply(old, given));
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    Traversal<K, V> nodes = new Traversal<K, V>(buckets);
    for (HashNode<K, V> node = nodes.findNext(null); node != null; node = nodes.findNext(node))
      action.accept(node.key, Atomic.getVolatile(node.value));
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    Traversal<K, V> nodes = new Traversal<K, V>(buckets);
    for (HashNode<K, V> node = nodes.findNext(null); node != null; node = nodes.findNext(node)) {
      V old = Atomic.getVolatile(node.value);
      while (old != null &&
             !replaceIfEqual(node.key, old, Objects.requireNonNull(function.apply(node.key, old))))
        old = findValue(node.key);
    }
  }

  public void clear() {
    HashNode<K, V>[] table = buckets;
    for (int index = 0; table != null && index < table.length; index++)
      clearBucket(table, index);
  }

  Collection<V> createValueView() { return new ConcurrentHashViews.Values<K, V>(this); }

  public Set<Map.Entry<K, V>> entrySet() { return new ConcurrentHashViews.Entries<K, V>(this); }

  // Lookups.

  private static int spreadHash(Object key) {
    int hash = key.hashCode();
    return (hash ^ (hash >>> 16)) & Integer.MAX_VALUE;
  }

  final V findValue(Object key) {
    int hash = spreadHash(key);
    HashNode<K, V>[] table = buckets;
    HashNode<K, V> node = table == null ? null : getHead(table, hash);
    if (node != null && node.hash < 0)
      node = skipSpecialNodes(node, hash, key);
    for (; node != null; node = Atomic.getVolatile(node.next))
      if (node.hasKey(hash, key))
        return Atomic.getVolatile(node.value);
    return null;
  }

  /** Returns the node at which the linear search for {@code key} starts, or null. */
  @OutOfLine
  private HashNode<K, V> skipSpecialNodes(HashNode<K, V> head, int hash, Object key) {
    while (head instanceof Forward<K, V> moved)
      head = getHead(moved.table, hash);
    return head instanceof Tree<K, V> tree ? tree.find(hash, key) : getFirstEntry(head);
  }

  /** May miss a present key, and does so if an update of it would convert its chain to a tree. */
  private V findValueInShortChain(int hash, K key) {
    HashNode<K, V>[] table = buckets;
    HashNode<K, V> node = table == null ? null : getHead(table, hash);
    for (int i = 1; node != null && i < TREE_THRESHOLD; i++, node = Atomic.getVolatile(node.next))
      if (node.hasKey(hash, key))
        return Atomic.getVolatile(node.value);
    return null;
  }

  // Updates.

  /** Returns the old value. A null {@code value} removes the entry. */
  final V store(K key, V value, int flags) {
    return update(spreadHash(key), key, value, null, flags, (_, _, given, _) -> given);
  }

  final V storeIfAbsent(K key, V value) {
    Objects.requireNonNull(value);
    int hash = spreadHash(key);
    V present = findValueInShortChain(hash, key);
    return present != null
        ? present
        : update(hash, key, value, null, INSERTS, (_, old, given, _) -> old != null ? old : given);
  }

  /** A null {@code value} removes the entry. */
  final boolean replaceIfEqual(K key, Object expected, V value) {
    for (V present; (present = findValue(key)) != null && Objects.equals(expected, present);)
      if (update(spreadHash(key), key, value, present, 0,
                 (_, old, given, seen) -> old == seen ? given : old) == present)
        return true;
    return false;
  }

  /** With INSERTS, {@code function} must return {@code value} for an absent key. */
  private V update(int hash, K key, V value, Object argument, int flags, Update<K, V> function) {
    HashNode<K, V>[] table = (flags & INSERTS) != 0 ? getOrCreateTable() : buckets;
    while (table != null) {
      HashNode<K, V> head = getHead(table, hash);
      if (head == null) {
        if ((flags & INSERTS) == 0)
          break;
        if (Atomic.compareAndSet(table[hash & (table.length - 1)], null,
                                 new HashNode<K, V>(hash, key, value))) {
          addToCount(1);
          return (flags & RETURNS_NEW_VALUE) != 0 ? value : null;
        }
      } else if (head.hash == FORWARD) {
        table = ((Forward<K, V>)head).table;
      } else {
        Object result = updateBucket(table, head, hash, key, value, argument, flags, function);
        if (result != head)
          return (V)result;
      }
    }
    return null;
  }

  /** As {@link #update}, for a {@code function} that must run at most once for an absent key. */
  private V computeValue(int hash, K key, Object argument, Update<K, V> function) {
    for (HashNode<K, V>[] table = getOrCreateTable();;) {
      HashNode<K, V> head = getHead(table, hash);
      Object result;
      if (head == null) {
        head = new HashNode<K, V>(RESERVED, null, null);
        result = computeInEmptyBucket(table, head, hash, key, argument, function);
      } else if (head.hash == FORWARD) {
        table = ((Forward<K, V>)head).table;
        continue;
      } else {
        result = updateBucket(table, head, hash, key, null, argument, INSERTS | RETURNS_NEW_VALUE,
                              function);
      }
      if (result != head)
        return (V)result;
    }
  }

  /** Returns the new value, or {@code reservation} if the bucket is no longer empty. */
  private Object computeInEmptyBucket(HashNode<K, V>[] table, HashNode<K, V> reservation, int hash,
                                      K key, Object argument, Update<K, V> function) {
    int index = hash & (table.length - 1);
    HashNode<K, V> node = null;
    V value;
    boolean wasCleared;
    synchronized (reservation) {
      if (!Atomic.compareAndSet(table[index], null, reservation))
        return reservation;
      try {
        value = function.apply(key, null, null, argument);
        if (value == null)
          return null;
        node = new HashNode<K, V>(hash, key, value);
      } finally {
        wasCleared = getHead(table, index) != reservation;
        if (!wasCleared)
          Atomic.setRelease(table[index], node);
      }
    }
    if (wasCleared)
      store(key, value, INSERTS);
    else
      addToCount(1);
    return value;
  }

  /** Returns the result of the update, or {@code head} if that no longer starts the bucket. */
  private Object updateBucket(HashNode<K, V>[] table, HashNode<K, V> head, int hash, K key, V value,
                              Object argument, int flags, Update<K, V> function) {
    V old, result;
    int visitedCount = 0, countDelta = 0;
    synchronized (head) {
      if (getHead(table, hash) != head)
        return head;
      if (head.hash == RESERVED)
        throw createRecursionFailure();
      Tree<K, V> tree = head.hash == TREE ? (Tree<K, V>)head : null;
      int treeVersion = tree == null ? 0 : tree.version;
      HashNode<K, V> previous = null, node = tree == null ? head : tree.find(hash, key);
      for (; tree == null && node != null; previous = node, node = node.next) {
        visitedCount++;
        if (node.hasKey(hash, key))
          break;
      }
      if (node == null && (flags & INSERTS) == 0)
        return null;
      old = node == null ? null : node.value;
      result = function.apply(key, old, value, argument);
      if (result != old) {
        // The function may have updated the map, which the JDK detects in one case.
        if (node == null && previous != null && previous.next != null)
          throw createRecursionFailure();
        if (getHead(table, hash) != head ||
            (tree != null ? tree.version != treeVersion : !areAdjacent(head, previous, node)))
          store(key, result, old == null ? INSERTS : 0);
        else if (old != null && result != null)
          Atomic.setVolatile(node.value, result);
        else if (old == null)
          countDelta = link(tree, previous, new HashNode<K, V>(hash, key, result));
        else
          countDelta = unlink(table, tree, previous, node);
      }
    }
    if (visitedCount >= TREE_THRESHOLD && (flags & INSERTS) != 0)
      balanceChain(table, hash);
    if (countDelta != 0)
      addToCount(countDelta);
    return (flags & RETURNS_NEW_VALUE) != 0 ? result : old;
  }

  /**
   * Returns true if the chain has {@code previous} and then {@code node}, or the former is null.
   */
  private static boolean areAdjacent(HashNode<?, ?> head, HashNode<?, ?> previous,
                                     HashNode<?, ?> node) {
    if (previous == null)
      return true;
    while (head != null && head != previous)
      head = head.next;
    return head != null && previous.next == node;
  }

  /** Returns the change of the count. */
  private int link(Tree<K, V> tree, HashNode<K, V> last, HashNode<K, V> node) {
    if (tree != null)
      tree.add(node);
    else
      Atomic.setRelease(last.next, node);
    return 1;
  }

  /** Returns the change of the count. */
  private int unlink(HashNode<K, V>[] table, Tree<K, V> tree, HashNode<K, V> previous,
                     HashNode<K, V> node) {
    if (previous != null)
      Atomic.setRelease(previous.next, node.next);
    else if (tree == null || !tree.remove(node))
      Atomic.setRelease(table[node.hash & (table.length - 1)],
                        tree == null ? node.next
                                     : ConcurrentBuckets.copyChain(tree.getFirst(), 0, 0));
    return -1;
  }

  private void clearBucket(HashNode<K, V>[] table, int index) {
    for (HashNode<K, V> head; (head = getHead(table, index)) != null;) {
      if (head instanceof Forward<K, V> moved) {
        clearBucket(moved.table, index);
        clearBucket(moved.table, index + table.length);
        return;
      }
      synchronized (head) {
        if (getHead(table, index) == head) {
          int removedCount = ConcurrentBuckets.countEntries(getFirstEntry(head));
          Atomic.setRelease(table[index], null);
          addToCount(-removedCount);
          return;
        }
      }
    }
  }

  private static IllegalStateException createRecursionFailure() {
    return new IllegalStateException("Recursive update");
  }

  // The count.

  /** The sum can be negative while the insertion of a removed entry has yet to be counted. */
  final int countEntries() { return Math.max(baseCount + sumCells(), 0); }

  private void addToCount(int delta) {
    int old = baseCount;
    if (!Threads.areEnabled())
      baseCount = old + delta;
    else if ((countCells != null || !Atomic.compareAndSet(baseCount, old, old + delta)) &&
             !addToCell(delta))
      return;
    if (delta > 0 && countEntries() >= getGrowthThreshold(buckets))
      growToThreshold(countEntries() + 1L);
  }

  /** Returns true if the load should be checked, which is infrequent as it reads all cells. */
  @Requires("threads")
  private boolean addToCell(int delta) {
    if (countCells == null)
      Atomic.compareAndSet(countCells, null, new int[(CELL_COUNT + 1) * CELL_STRIDE]);
    int cell = (int)Thread.currentThread().threadId() & (CELL_COUNT - 1);
    return (Atomic.getAndAdd(countCells[(cell + 1) * CELL_STRIDE], delta) & 15) == 0;
  }

  @Requires("threads")
  private int sumCells() {
    int[] cells = countCells;
    int sum = 0;
    for (int index = CELL_STRIDE; cells != null && index < cells.length; index += CELL_STRIDE)
      sum += Atomic.getVolatile(cells[index]);
    return sum;
  }

  // Growth.

  private HashNode<K, V>[] getOrCreateTable() {
    if (buckets == null)
      Atomic.compareAndSet(buckets, null, (HashNode<K, V>[]) new HashNode[initialBucketCount]);
    return buckets;
  }

  private static int getGrowthThreshold(Object[] table) { return table.length - table.length / 4; }

  @OutOfLine
  private void balanceChain(HashNode<K, V>[] table, int hash) {
    if (table.length < MIN_BUCKETS_FOR_TREES) {
      growFor(2 * table.length);
      return;
    }
    HashNode<K, V> head = getHead(table, hash);
    if (head == null || head.hash < 0)
      return;
    synchronized (head) {
      if (getHead(table, hash) == head)
        Atomic.setRelease(table[hash & (table.length - 1)],
                          new Tree<K, V>(ConcurrentBuckets.copyChain(head, 0, 0)));
    }
  }

  private void growFor(long size) { growToThreshold(2 * Long.highestOneBit(size + size / 2)); }

  @OutOfLine
  private void growToThreshold(long threshold) {
    for (HashNode<K, V>[] table; getGrowthThreshold(table = buckets) < threshold &&
                                 table.length < MAX_BUCKETS && !isGrowing &&
                                 Atomic.compareAndSet(isGrowing, false, true);) {
      boolean isGrown = table != buckets || forwardBuckets(table);
      isGrowing = false;
      if (!isGrown)
        throw createRecursionFailure();
    }
  }

  /** Returns false at a bucket that the calling thread has reserved. A later call resumes. */
  private boolean forwardBuckets(HashNode<K, V>[] table) {
    if (forward == null)
      forward = new Forward<K, V>(new HashNode[2 * table.length]);
    Forward<K, V> marker = forward;
    for (int index = 0; index < table.length;) {
      if (index % ConcurrentBuckets.PREFETCH_COUNT == 0)
        ConcurrentBuckets.prefetchChains(table, index);
      HashNode<K, V> head = getHead(table, index);
      if (head == null || head == marker) {
        if (Atomic.compareAndSet(table[index], head, marker))
          index++;
        continue;
      }
      synchronized (head) {
        if (getHead(table, index) != head)
          continue;
        if (head.hash == RESERVED)
          return false;
        ConcurrentBuckets.split(head, marker.table);
        Atomic.setRelease(table[index++], marker);
      }
    }
    buckets = marker.table;
    forward = null;
    return true;
  }

  /** The keys of a table. Adding one maps it to a fixed value, unless that is null. */
  @Internal
  public abstract static class Keys<K, V> extends ConcurrentHashViews.Keys<K, V> {
    protected Keys(WeaklyConsistentHashTable<K, V> table, V defaultValue) {
      super(table, defaultValue);
    }
  }
}
