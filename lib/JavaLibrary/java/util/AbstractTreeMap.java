package java.util;

/** The operations that a {@link TreeMap} and its submaps share, in terms of a few node lookups. */
abstract class AbstractTreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
  RedBlackTree<K, V> tree;

  AbstractTreeMap(RedBlackTree<K, V> tree) { this.tree = tree; }

  abstract TreeNode<K, V> findNode(Object key);

  abstract TreeNode<K, V> getEndNode(boolean last);

  /** The nearest node after or before the key, in this map's own direction. */
  abstract TreeNode<K, V> findNearestNode(Object key, boolean after, boolean inclusive);

  abstract <T> TreeCursor<K, V, T> createCursor(int viewKind, boolean backward);

  /** Returns the spliterator of {@code view}, whose kind is a constant of {@link MapViews}. */
  abstract <T> Spliterator<T> createSpliterator(Collection<T> view, int viewKind);

  abstract TreeSubMap<K, V> asSubMap();

  /** Adds the key to a set's map, and returns true if it was new. */
  abstract boolean addKey(K key);

  public boolean containsKey(Object key) { return findNode(key) != null; }

  public V get(Object key) {
    TreeNode<K, V> node = findNode(key);
    return node == null ? null : node.value;
  }

  public V remove(Object key) {
    TreeNode<K, V> node = findNode(key);
    if (node == null)
      return null;
    V value = node.value;
    tree.delete(node);
    return value;
  }

  public K firstKey() { return AbstractQueue.requireElement(getEndNode(false)).key; }

  public K lastKey() { return AbstractQueue.requireElement(getEndNode(true)).key; }

  public Map.Entry<K, V> firstEntry() { return copyEntry(getEndNode(false)); }

  public Map.Entry<K, V> lastEntry() { return copyEntry(getEndNode(true)); }

  public Map.Entry<K, V> pollFirstEntry() { return pollNode(getEndNode(false)); }

  public Map.Entry<K, V> pollLastEntry() { return pollNode(getEndNode(true)); }

  public Map.Entry<K, V> lowerEntry(K key) { return copyEntry(findNearestNode(key, false, false)); }

  public Map.Entry<K, V> floorEntry(K key) { return copyEntry(findNearestNode(key, false, true)); }

  public Map.Entry<K, V> ceilingEntry(K key) { return copyEntry(findNearestNode(key, true, true)); }

  public Map.Entry<K, V> higherEntry(K key) { return copyEntry(findNearestNode(key, true, false)); }

  public K lowerKey(K key) { return getKeyOrNull(findNearestNode(key, false, false)); }

  public K floorKey(K key) { return getKeyOrNull(findNearestNode(key, false, true)); }

  public K ceilingKey(K key) { return getKeyOrNull(findNearestNode(key, true, true)); }

  public K higherKey(K key) { return getKeyOrNull(findNearestNode(key, true, false)); }

  public NavigableMap<K, V> descendingMap() { return asSubMap().reverse(); }

  public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
    return asSubMap().restrict(new TreeSubMap.Bound(from, fromInclusive),
                               new TreeSubMap.Bound(to, toInclusive));
  }

  public NavigableMap<K, V> headMap(K to, boolean inclusive) {
    return asSubMap().restrict(null, new TreeSubMap.Bound(to, inclusive));
  }

  public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
    return asSubMap().restrict(new TreeSubMap.Bound(from, inclusive), null);
  }

  public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }

  public SortedMap<K, V> headMap(K to) { return headMap(to, false); }

  public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

  public Set<K> keySet() { return navigableKeySet(); }

  public NavigableSet<K> navigableKeySet() { return new TreeKeySet<K>(this); }

  public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this) {
      Map.Entry<K, V> findEntryByKey(Object key) { return findNode(key); }

      void removeEntry(Map.Entry<K, V> entry) { tree.delete((TreeNode<K, V>)entry); }

      public boolean isEmpty() { return getEndNode(false) == null; }

      public Spliterator<Map.Entry<K, V>> spliterator() {
        return createSpliterator(this, MapViews.ENTRIES);
      }

      public Iterator<Map.Entry<K, V>> iterator() {
        return AbstractTreeMap.this.<Map.Entry<K, V>>createCursor(MapViews.ENTRIES, false);
      }
    };
  }

  public boolean containsValue(Object value) {
    for (Iterator<V> values = createCursor(MapViews.VALUES, false); values.hasNext();)
      if (Objects.equals(value, values.next()))
        return true;
    return false;
  }

  Collection<V> createValueView() {
    return new MapViews.Values<K, V>(this) {
      public Iterator<V> iterator() {
        return AbstractTreeMap.this.<V>createCursor(MapViews.VALUES, false);
      }

      public Spliterator<V> spliterator() { return createSpliterator(this, MapViews.VALUES); }
    };
  }

  static <K> K getKeyOrNull(TreeNode<K, ?> node) { return node == null ? null : node.key; }

  private Map.Entry<K, V> copyEntry(TreeNode<K, V> node) {
    return node == null ? null : new SimpleImmutableEntry<K, V>(node.key, node.value);
  }

  private Map.Entry<K, V> pollNode(TreeNode<K, V> node) {
    Map.Entry<K, V> entry = copyEntry(node);
    if (node != null)
      tree.delete(node);
    return entry;
  }
}
