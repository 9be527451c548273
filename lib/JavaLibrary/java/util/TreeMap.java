package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import mincc.Machine;

/** A sorted map in a red-black tree. */
public class TreeMap<K, V>
    extends AbstractTreeMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
  private final Comparator<? super K> comparator;
  /**
   * How the key of the latest {@link #descend} compared with the node that it returned. Only
   * updates use it, since lookups may run concurrently.
   */
  private int lastSign;

  public TreeMap() {
    this((Comparator<? super K>) null);
  }

  public TreeMap(Comparator<? super K> comparator) {
    super(new RedBlackTree<K, V>());
    this.comparator = comparator;
  }

  public TreeMap(Map<? extends K, ? extends V> other) {
    this();
    putAll(other);
  }

  public TreeMap(SortedMap<K, ? extends V> other) {
    this(other.comparator());
    buildFrom(other);
  }

  public Comparator<? super K> comparator() { return comparator; }

  public int size() { return tree.count; }

  public void clear() {
    tree.root = null;
    tree.count = 0;
    tree.version++;
  }

  public V put(K key, V value) {
    TreeNode<K, V> node = findOrInsert(key, value);
    return node == null ? null : node.setValue(value);
  }

  public V putIfAbsent(K key, V value) {
    TreeNode<K, V> node = findOrInsert(key, value);
    return node == null ? null : node.value == null ? node.setValue(value) : node.value;
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    if (tree.count == 0 && other instanceof SortedMap<?, ?> sorted &&
        Objects.equals(comparator, sorted.comparator()))
      buildFrom(other);
    else
      super.putAll(other);
  }

  public V replace(K key, V value) {
    TreeNode<K, V> node = findNode(key);
    return node == null ? null : node.setValue(value);
  }

  public boolean replace(K key, V expected, V value) {
    TreeNode<K, V> node = findNode(key);
    if (node == null || !Objects.equals(expected, node.value))
      return false;
    node.value = value;
    return true;
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    TreeNode<K, V> node = descend(key);
    int sign = lastSign;
    if (sign == 0 && node.value != null)
      return node.value;
    int version = tree.version;
    V value = function.apply(key);
    tree.checkUnchangedSince(version);
    return value == null ? null : storeComputedValue(node, sign, key, value);
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    TreeNode<K, V> node = findNode(key);
    if (node == null || node.value == null)
      return null;
    int version = tree.version;
    V value = function.apply(key, node.value);
    tree.checkUnchangedSince(version);
    return storeComputedValue(node, 0, key, value);
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    TreeNode<K, V> node = descend(key);
    int sign = lastSign;
    int version = tree.version;
    V value = function.apply(key, sign == 0 ? node.value : null);
    tree.checkUnchangedSince(version);
    return storeComputedValue(node, sign, key, value);
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    Objects.requireNonNull(value);
    TreeNode<K, V> node = descend(key);
    int sign = lastSign;
    int version = tree.version;
    V merged = sign != 0 || node.value == null ? value : function.apply(node.value, value);
    tree.checkUnchangedSince(version);
    return storeComputedValue(node, sign, key, merged);
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    visitNodes(node -> action.accept(node.key, node.value));
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    visitNodes(node -> node.value = function.apply(node.key, node.value));
  }

  public Object clone() {
    TreeMap<K, V> copy = (TreeMap<K, V>)Machine.copy(this);
    copy.resetViews();
    copy.tree = new RedBlackTree<K, V>();
    copy.buildFrom(this);
    return copy;
  }

  TreeNode<K, V> findNode(Object key) {
    if (tree.root == null && comparator == null)
      checkComparable(key);
    TreeNode<K, V> node = tree.root;
    while (node != null) {
      int sign = compareKeys(key, node.key);
      if (sign < 0)
        node = node.left;
      else if (sign > 0)
        node = node.right;
      else
        break;
    }
    return node;
  }

  TreeNode<K, V> getEndNode(boolean last) {
    return tree.root == null ? null : tree.root.getOutermost(last);
  }

  TreeNode<K, V> findNearestNode(Object key, boolean after, boolean inclusive) {
    TreeNode<K, V> nearest = null;
    for (TreeNode<K, V> node = tree.root; node != null;) {
      int sign = compareKeys(key, node.key);
      if (sign < 0) {
        nearest = after ? node : nearest;
        node = node.left;
      } else if (sign > 0) {
        nearest = after ? nearest : node;
        node = node.right;
      } else {
        return inclusive ? node : node.getAdjacent(after);
      }
    }
    return nearest;
  }

  <T> TreeCursor<K, V, T> createCursor(int viewKind, boolean backward) {
    return new TreeCursor<K, V, T>(tree, getEndNode(backward), null, viewKind, !backward);
  }

  <T> Spliterator<T> createSpliterator(Collection<T> view, int viewKind) {
    int ordering = viewKind == MapViews.VALUES ? 0 : Spliterator.DISTINCT | Spliterator.SORTED;
    return new FailFastSpliterator<T>(Spliterator.SIZED | Spliterator.ORDERED | ordering) {
      FailFastSpliterator.Cursor<T> createIterator() {
        return TreeMap.this.<T>createCursor(viewKind, false);
      }

      long countElements() { return tree.count; }

      public Comparator<? super T> getComparator() {
        if (viewKind == MapViews.VALUES)
          throw new IllegalStateException();
        if (viewKind == MapViews.KEYS)
          return (Comparator<T>)comparator;
      return (a, b) -> compareKeys(((Map.Entry<?, ?>)a).getKey(), ((Map.Entry<?, ?>)b).getKey());
      }
    };
  }

  TreeSubMap<K, V> asSubMap() { return new TreeSubMap<K, V>(this, null, null, false); }

  boolean addKey(K key) { return findOrInsert(key, null) == null; }

  final int compareKeys(Object a, Object b) {
    return NaturalOrderComparator.compare(comparator, a, b);
  }

  private void visitNodes(Consumer<TreeNode<K, V>> action) {
    int version = tree.version;
    for (TreeNode<K, V> node = getEndNode(false); node != null; node = node.getAdjacent(true)) {
      action.accept(node);
      tree.checkUnchangedSince(version);
    }
  }

  private static Comparable<?> checkComparable(Object key) {
    return (Comparable<?>)Objects.requireNonNull(key);
  }

  /** The key's node, or else the node under which it belongs, which is null in an empty tree. */
  private TreeNode<K, V> descend(Object key) {
    TreeNode<K, V> node = tree.root;
    int sign = 1;
    // A branch for each side lets the processor load the next node speculatively during the
    // comparison.
    while (node != null) {
      sign = compareKeys(key, node.key);
      if (sign < 0 && node.left != null)
        node = node.left;
      else if (sign > 0 && node.right != null)
        node = node.right;
      else
        break;
    }
    lastSign = sign;
    return node;
  }

  /** Returns the key's node, or null after adding one. */
  private TreeNode<K, V> findOrInsert(K key, V value) {
    TreeNode<K, V> node = descend(key);
    if (lastSign == 0)
      return node;
    insertUnder(node, lastSign, key, value);
    return null;
  }

  private void insertUnder(TreeNode<K, V> parent, int sign, K key, V value) {
    // The first key has not been compared yet, so this is where an incomparable one throws.
    if (parent == null)
      compareKeys(key, key);
    tree.insert(parent, sign > 0, key, value);
  }

  /** Stores a computed value, where null means that the key is to have no entry. */
  private V storeComputedValue(TreeNode<K, V> node, int sign, K key, V value) {
    if (sign == 0 && value == null)
      tree.delete(node);
    else if (sign == 0)
      node.value = value;
    else if (value != null)
      insertUnder(node, sign, key, value);
    return value;
  }

  private void buildFrom(Map<? extends K, ? extends V> sorted) {
    Iterator<Map.Entry<K, V>> entries = ((Map<K, V>)sorted).entrySet().iterator();
    tree.build(sorted.size(), () -> {
      Map.Entry<K, V> entry = entries.next();
      return new TreeNode<K, V>(entry.getKey(), entry.getValue());
    });
  }
}
