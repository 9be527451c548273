package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import mincc.ShownAs;

/** A hash table that iterates in order of insertion, or optionally of access. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
  @ShownAs("java.util.LinkedHashMap$Entry")
  private static final class OrderedNode<K, V> extends HashNode<K, V> {
    OrderedNode<K, V> older;
    OrderedNode<K, V> newer;

    OrderedNode(int hash, K key, V value) { super(hash, key, value); }
  }

  @ShownAs("java.util.LinkedHashMap$LinkedKeySet")
  private static final class Keys<K, V> extends HashViews.Keys<K, V> {
    Keys(HashMap<K, V> map, boolean backward) { super(map, backward); }
  }

  @ShownAs("java.util.LinkedHashMap$LinkedValues")
  private static final class Values<K, V> extends HashViews.ValueView<K, V> {
    Values(HashMap<K, V> map, boolean backward) { super(map, backward); }
  }

  @ShownAs("java.util.LinkedHashMap$LinkedEntrySet")
  private static final class Entries<K, V> extends HashViews.Entries<K, V> {
    Entries(HashMap<K, V> map, boolean backward) { super(map, backward); }
  }

  boolean accessOrder;
  private OrderedNode<K, V> oldest;
  private OrderedNode<K, V> newest;
  /** Set while putFirst or putLast runs: a negative value sends the entry to the front. */
  private int forcedEnd;

  public LinkedHashMap() {}

  public LinkedHashMap(int capacity) { super(capacity); }

  public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }

  public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
    super(capacity, loadFactor);
    this.accessOrder = accessOrder;
  }

  public LinkedHashMap(Map<? extends K, ? extends V> other) { storeAll(other, false); }

  public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
    return new LinkedHashMap<K, V>(computeCapacity(mappings, "mappings"));
  }

  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

  public V putFirst(K key, V value) { return putAtEnd(-1, key, value); }

  public V putLast(K key, V value) { return putAtEnd(1, key, value); }

  public void clear() {
    super.clear();
    oldest = newest = null;
  }

  public SequencedMap<K, V> reversed() { return new Reversed<K, V>(this); }

  public Set<K> keySet() { return new Keys<K, V>(this, false); }

  Collection<V> createValueView() { return new Values<K, V>(this, false); }

  public Set<Map.Entry<K, V>> entrySet() { return new Entries<K, V>(this, false); }

  public SequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
    return new SequencedView.OfSet<Map.Entry<K, V>>(entrySet(),
                                                    () -> reversed().sequencedEntrySet());
  }

  HashNode<K, V> createNode(int hash, K key, V value) {
    return link(new OrderedNode<K, V>(hash, key, value));
  }

  HashNode<K, V> recordAccess(HashNode<K, V> node) {
    if ((accessOrder || forcedEnd != 0) && node != (forcedEnd < 0 ? oldest : newest)) {
      version++;
      link(unlink(node));
    }
    return node;
  }

  void afterAddition() {
    OrderedNode<K, V> eldest = oldest;
    if (!removeEldestEntry(eldest))
      return;
    // The override may itself have removed the entry.
    HashNode<K, V> node = findNode(eldest.key);
    if (node != null)
      removeNode(node, true);
  }

  void resetTable() {
    super.resetTable();
    oldest = newest = null;
  }

  HashNode<K, V> getNextNode(HashNode<K, V> node, boolean backward) {
    if (node == null)
      return backward ? newest : oldest;
    return backward ? ((OrderedNode<K, V>)node).older : ((OrderedNode<K, V>)node).newer;
  }

  <T> Spliterator<T> createSpliterator(Collection<T> view, int viewKind) {
    return Spliterators.<T>spliterator(
        view, Spliterator.ORDERED | (viewKind == MapViews.VALUES ? 0 : Spliterator.DISTINCT));
  }

  void visitNodes(boolean backward, Consumer<HashNode<K, V>> action) {
    int expectedVersion = version;
    for (HashNode<K, V> node = getNextNode(null, backward); node != null;
         node = getNextNode(node, backward))
      action.accept(node);
    checkUnchangedSince(expectedVersion);
  }

  HashNode<K, V> removeNode(HashNode<K, V> node, boolean mayReorder) {
    return unlink(super.removeNode(node, mayReorder));
  }

  private V putAtEnd(int end, K key, V value) {
    forcedEnd = end;
    try {
      return put(key, value);
    } finally {
      forcedEnd = 0;
    }
  }

  private OrderedNode<K, V> link(OrderedNode<K, V> node) {
    OrderedNode<K, V> older = forcedEnd < 0 ? null : newest;
    join(node, forcedEnd < 0 ? oldest : null);
    join(older, node);
    return node;
  }

  private OrderedNode<K, V> unlink(HashNode<K, V> entry) {
    OrderedNode<K, V> node = (OrderedNode<K, V>)entry;
    join(node.older, node.newer);
    node.older = node.newer = null;
    return node;
  }

  private void join(OrderedNode<K, V> older, OrderedNode<K, V> newer) {
    if (older == null)
      oldest = newer;
    else
      older.newer = newer;
    if (newer == null)
      newest = older;
    else
      newer.older = older;
  }

  private static final class Reversed<K, V> extends MapWrapper<K, V> implements SequencedMap<K, V> {
    private final LinkedHashMap<K, V> forward;

    Reversed(LinkedHashMap<K, V> forward) {
      super(forward, CollectionWrapper.WRITABLE);
      this.forward = forward;
    }

    public SequencedMap<K, V> reversed() { return forward; }

    public V putFirst(K key, V value) { return forward.putLast(key, value); }

    public V putLast(K key, V value) { return forward.putFirst(key, value); }

    public Set<K> keySet() { return new Keys<K, V>(forward, true); }

    Collection<V> createValueView() { return new Values<K, V>(forward, true); }

    public Set<Map.Entry<K, V>> entrySet() { return new Entries<K, V>(forward, true); }

    public void forEach(BiConsumer<? super K, ? super V> action) {
      Objects.requireNonNull(action);
      forward.visitNodes(true, node -> action.accept(node.key, node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
      Objects.requireNonNull(function);
      forward.visitNodes(true, node -> node.value = function.apply(node.key, node.value));
    }

    public SequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
      return new SequencedView.OfSet<Map.Entry<K, V>>(entrySet(),
                                                      () -> forward.sequencedEntrySet());
    }

    public String toString() { return describeMappings(this); }
  }
}
