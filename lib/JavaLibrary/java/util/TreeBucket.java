package java.util;

import mincc.Types;

/**
 * A search tree over one long chain of a hash table, so that colliding keys take logarithmic time.
 * The chain remains, and iteration follows it, in the order of the JDK's HashMap or
 * ConcurrentHashMap.
 */
final class TreeBucket<K, V> {
  /**
   * HashMap's order: a new entry follows its parent in the tree, and the root moves to the front.
   */
  static final boolean ROOT_FIRST = true;

  /** ConcurrentHashMap's order: a new entry goes to the front. */
  static final boolean NEWEST_FIRST = false;

  /** After a split, a chain of at most this length has no tree. */
  static final int UNTREEIFY_THRESHOLD = 6;

  /**
   * A node of a circular doubly linked list in chain order. The head is a sentinel with no entry.
   */
  private static final class Link<K, V> {
    HashNode<K, V> entry;
    Link<K, V> previous = this;
    Link<K, V> next = this;
  }

  private final RedBlackTree<K, Link<K, V>> tree = new RedBlackTree<K, Link<K, V>>();
  private final Link<K, V> head = new Link<K, V>();
  private final boolean order;
  private HashNode<K, V>[] buckets;
  private int index;

  TreeBucket(HashNode<K, V>[] buckets, int index, boolean order) {
    this.order = order;
    this.buckets = buckets;
    this.index = index;
    for (HashNode<K, V> entry = buckets[index], next; entry != null; entry = next) {
      next = entry.next;
      insertAfter(head.previous, insertInTree(entry).value);
    }
    moveRootToFront();
  }

  HashNode<K, V> find(int hash, Object key) {
    if (head.next.entry.hasKey(hash, key))
      return head.next.entry;
    TreeNode<K, Link<K, V>> node = search(tree.root, hash, key);
    return node == null ? null : node.value.entry;
  }

  void add(HashNode<K, V> entry) {
    TreeNode<K, Link<K, V>> node = insertInTree(entry);
    insertAfter(order == ROOT_FIRST ? node.value.previous : head, node.value);
    moveRootToFront();
  }

  /** Returns true if the chain still needs its tree. */
  boolean remove(HashNode<K, V> entry, boolean mayReorder) {
    TreeNode<K, Link<K, V>> root = tree.root;
    TreeNode<K, Link<K, V>> node = findNodeOf(entry);
    unlink(node.value);
    if (head.next == head ||
        mayReorder && (root.right == null || root.left == null || root.left.left == null))
      return false;
    tree.delete(node);
    if (mayReorder)
      moveRootToFront();
    return true;
  }

  /** The tree, if any, for one of the two chains into which growth has split this one. */
  TreeBucket<K, V> splitTree(HashNode<K, V>[] newBuckets, int newIndex) {
    int length = 0;
    for (HashNode<K, V> entry = newBuckets[newIndex]; entry != null; entry = entry.next)
      length++;
    if (length <= UNTREEIFY_THRESHOLD)
      return null;
    if (length < tree.count)
      return new TreeBucket<K, V>(newBuckets, newIndex, order);
    buckets = newBuckets;
    index = newIndex;
    return this;
  }

  /** The ordered search fails if a key has changed since its insertion; the linear one cannot. */
  private TreeNode<K, Link<K, V>> findNodeOf(HashNode<K, V> entry) {
    TreeNode<K, Link<K, V>> node = search(tree.root, entry.hash, entry.key);
    if (node != null && node.value.entry == entry)
      return node;
    node = tree.root.getOutermost(false);
    while (node.value.entry != entry)
      node = node.getAdjacent(true);
    return node;
  }

  private TreeNode<K, Link<K, V>> search(TreeNode<K, Link<K, V>> node, int hash, Object key) {
    while (node != null && !node.value.entry.hasKey(hash, key)) {
      int sign = compare(hash, key, node.value.entry);
      // Keys that cannot be ordered may lie on either side.
      TreeNode<K, Link<K, V>> found = sign == 0 ? search(node.right, hash, key) : null;
      if (found != null)
        return found;
      node = sign > 0 ? node.right : node.left;
    }
    return node;
  }

  /** The new node's link is not yet in the list; its predecessor is set to its parent's link. */
  private TreeNode<K, Link<K, V>> insertInTree(HashNode<K, V> entry) {
    TreeNode<K, Link<K, V>> parent = null;
    int sign = 0;
    for (TreeNode<K, Link<K, V>> node = tree.root; node != null; node = node.getChild(sign > 0)) {
      parent = node;
      sign = compare(entry.hash, entry.key, node.value.entry);
      if (sign == 0)
        sign = breakTie(entry.key, node.key);
    }
    Link<K, V> link = new Link<K, V>();
    link.entry = entry;
    link.previous = parent == null ? head : parent.value;
    return tree.insert(parent, sign > 0, entry.key, link);
  }

  private static int compare(int hash, Object key, HashNode<?, ?> entry) {
    if (hash != entry.hash)
      return hash < entry.hash ? -1 : 1;
    if (!(key instanceof Comparable) || entry.key == null || key.getClass() != entry.key.getClass())
      return 0;
    try {
      return ((Comparable<Object>)key).compareTo(entry.key);
    } catch (ClassCastException incomparable) {
      return 0;
    }
  }

  private static int breakTie(Object a, Object b) {
    if (a != null && b != null && a.getClass() != b.getClass())
      return Types.getClassName(a).compareTo(Types.getClassName(b));
    return System.identityHashCode(a) > System.identityHashCode(b) ? 1 : -1;
  }

  private void moveRootToFront() {
    if (order != ROOT_FIRST)
      return;
    unlink(tree.root.value);
    insertAfter(head, tree.root.value);
  }

  private void unlink(Link<K, V> link) { join(link.previous, link.next); }

  private void insertAfter(Link<K, V> previous, Link<K, V> link) {
    join(link, previous.next);
    join(previous, link);
  }

  private void join(Link<K, V> previous, Link<K, V> next) {
    previous.next = next;
    next.previous = previous;
    if (previous == head)
      buckets[index] = next.entry;
    else
      previous.entry.next = next.entry;
  }
}
