package java.util;

import java.util.function.Consumer;

/** A fail-fast iterator over the nodes of a tree, from one node up to but excluding another. */
final class TreeCursor<K, V, T> implements FailFastSpliterator.Cursor<T> {
  private final RedBlackTree<K, V> tree;
  private final int viewKind;
  private final boolean ascending;
  /** A key marks the end, because a deletion can move a key to another node. */
  private final Object endKey;
  private TreeNode<K, V> nextNode;
  private TreeNode<K, V> lastReturned;
  private int version;

  TreeCursor(RedBlackTree<K, V> tree, TreeNode<K, V> first, TreeNode<K, V> end, int viewKind,
             boolean ascending) {
    this.tree = tree;
    this.viewKind = viewKind;
    this.ascending = ascending;
    endKey = end == null ? this : end.key;
    nextNode = first;
    version = tree.version;
  }

  public boolean hasNext() { return nextNode != null && nextNode.key != endKey; }

  public T next() {
    if (!hasNext())
      throw new NoSuchElementException();
    tree.checkUnchangedSince(version);
    lastReturned = nextNode;
    nextNode = nextNode.getAdjacent(ascending);
    return MapViews.<T>project(lastReturned, viewKind);
  }

  public void remove() {
    if (lastReturned == null)
      throw new IllegalStateException();
    tree.checkUnchangedSince(version);
    if (ascending && lastReturned.left != null && lastReturned.right != null)
      nextNode = lastReturned;
    tree.delete(lastReturned);
    lastReturned = null;
    version = tree.version;
  }

  public void checkUnmodified() { tree.checkUnchangedSince(version); }

  public void visitUnchecked(Consumer<? super T> action) {
    while (hasNext()) {
      TreeNode<K, V> node = nextNode;
      action.accept(MapViews.<T>project(node, viewKind));
      nextNode = tree.contains(node) ? node.getAdjacent(ascending) : null;
    }
  }
}
