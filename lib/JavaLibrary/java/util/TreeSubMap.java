package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A view of the part of a {@link TreeMap} between two bounds, in either direction. */
final class TreeSubMap<K, V> extends AbstractTreeMap<K, V> implements Serializable {
  /** One end of a range. An open end is null. */
  static final class Bound {
    final Object key;
    final boolean inclusive;

    Bound(Object key, boolean inclusive) {
      this.key = key;
      this.inclusive = inclusive;
    }
  }

  final TreeMap<K, V> backing;
  final Bound low;
  final Bound high;
  final boolean descending;
  private int count = -1;
  private volatile int countedVersion;

  TreeSubMap(TreeMap<K, V> backing, Bound low, Bound high, boolean descending) {
    super(backing.tree);
    this.backing = backing;
    this.low = low;
    this.high = high;
    this.descending = descending;
  }

  public Comparator<? super K> comparator() {
    Comparator<K> comparator = (Comparator<K>)backing.comparator();
    return descending ? ReverseComparator.of(comparator) : comparator;
  }

  public boolean isEmpty() { return getEndNode(false) == null; }

  public int size() {
    if (low == null && high == null)
      return backing.size();
    if (count < 0 || countedVersion != tree.version) {
      int keyCount = 0;
      for (Iterator<K> keys = createCursor(MapViews.KEYS, false); keys.hasNext(); keys.next())
        keyCount++;
      count = keyCount;
      countedVersion = tree.version;
    }
    return count;
  }

  public void clear() {
    for (Iterator<K> keys = createCursor(MapViews.KEYS, false); keys.hasNext();)
      AbstractCollection.removeNext(keys);
  }

  public boolean containsKey(Object key) { return isInRange(key) && backing.containsKey(key); }

  public V get(Object key) { return isInRange(key) ? backing.get(key) : null; }

  public V remove(Object key) { return isInRange(key) ? backing.remove(key) : null; }

  public V put(K key, V value) { return backing.put(checkInRange(key), value); }

  public V putIfAbsent(K key, V value) { return backing.putIfAbsent(checkInRange(key), value); }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    return backing.merge(checkInRange(key), value, function);
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    return isInRange(key) ? backing.computeIfAbsent(key, function)
                          : rejectValue(function.apply(key));
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return isInRange(key) ? backing.computeIfPresent(key, function) : null;
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return isInRange(key) ? backing.compute(key, function) : rejectValue(function.apply(key, null));
  }

  boolean addKey(K key) { return backing.addKey(checkInRange(key)); }

  TreeNode<K, V> findNode(Object key) { return isInRange(key) ? backing.findNode(key) : null; }

  TreeNode<K, V> getEndNode(boolean last) { return findExtremeNode(last != descending); }

  TreeNode<K, V> findNearestNode(Object key, boolean after, boolean inclusive) {
    boolean ascending = after != descending;
    return isBeyond(key, !ascending)
        ? findExtremeNode(!ascending)
        : filterByBound(backing.findNearestNode(key, ascending, inclusive), ascending);
  }

  <T> TreeCursor<K, V, T> createCursor(int viewKind, boolean backward) {
    boolean ascending = backward == descending;
    Bound endBound = ascending ? high : low;
    TreeNode<K, V> first = findExtremeNode(!ascending);
    TreeNode<K, V> end =
        endBound == null ? null
                         : backing.findNearestNode(endBound.key, ascending, !endBound.inclusive);
    return new TreeCursor<K, V, T>(tree, first, end, viewKind, ascending);
  }

  /** The keys of a range are not counted in advance. */
  <T> Spliterator<T> createSpliterator(Collection<T> view, int viewKind) {
    if (viewKind != MapViews.KEYS)
      return Spliterators.<T>spliterator(view,
                                         viewKind == MapViews.ENTRIES ? Spliterator.DISTINCT : 0);
    return new IteratorSpliterator<T>(Spliterator.DISTINCT | Spliterator.ORDERED |
                                      (descending ? 0 : Spliterator.SORTED)) {
      Iterator<T> createIterator() { return view.iterator(); }

      long countElements() { return Long.MAX_VALUE; }

      public Comparator<? super T> getComparator() {
        return descending ? super.getComparator() : (Comparator<T>)backing.comparator();
      }
    };
  }

  TreeSubMap<K, V> asSubMap() { return this; }

  TreeSubMap<K, V> reverse() { return new TreeSubMap<K, V>(backing, low, high, !descending); }

  /** The bounds are in this view's direction, and a null one keeps this view's. */
  TreeSubMap<K, V> restrict(Bound from, Bound to) {
    checkBound(from, "fromKey");
    checkBound(to, "toKey");
    Bound newLow = descending ? to : from;
    Bound newHigh = descending ? from : to;
    if (newLow == null)
      newLow = low;
    if (newHigh == null)
      newHigh = high;
    // Comparing a single bound with itself rejects an incomparable key.
    int sign = backing.compareKeys((newLow != null ? newLow : newHigh).key,
                                   (newHigh != null ? newHigh : newLow).key);
    if (sign > 0 && newLow != null && newHigh != null)
      throw new IllegalArgumentException("fromKey > toKey");
    return new TreeSubMap<K, V>(backing, newLow, newHigh, descending);
  }

  private void checkBound(Bound bound, String name) {
    if (bound == null)
      return;
    // An exclusive bound may repeat an exclusive bound of this view.
    boolean isOutOfRange = bound.inclusive
                               ? !isInRange(bound.key)
                               : low != null && backing.compareKeys(bound.key, low.key) < 0 ||
                                     high != null && backing.compareKeys(high.key, bound.key) < 0;
    if (isOutOfRange)
      throw new IllegalArgumentException(name + " out of range");
  }

  private K checkInRange(K key) {
    if (!isInRange(key))
      throw new IllegalArgumentException("key out of range");
    return key;
  }

  /** For a key that is out of range, a computed value must be null. */
  private V rejectValue(V value) {
    if (value != null)
      throw new IllegalArgumentException("key out of range");
    return null;
  }

  private boolean isInRange(Object key) { return !isBeyond(key, false) && !isBeyond(key, true); }

  private boolean isBeyond(Object key, boolean upper) {
    Bound bound = upper ? high : low;
    if (bound == null)
      return false;
    int sign = backing.compareKeys(key, bound.key);
    return sign == 0 ? !bound.inclusive : sign > 0 == upper;
  }

  private TreeNode<K, V> findExtremeNode(boolean upper) {
    Bound bound = upper ? high : low;
    return filterByBound(bound == null
                             ? backing.getEndNode(upper)
                             : backing.findNearestNode(bound.key, !upper, bound.inclusive),
                         !upper);
  }

  private TreeNode<K, V> filterByBound(TreeNode<K, V> node, boolean upper) {
    return node == null || isBeyond(node.key, upper) ? null : node;
  }
}
