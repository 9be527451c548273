package java.util;

import mincc.ShownAs;

/**
 * An entry of a {@link RedBlackTree}. Sides are booleans, so that mirrored cases are written once.
 */
@ShownAs("java.util.TreeMap$Entry")
final class TreeNode<K, V> extends KeyValueEntry<K, V> {
  TreeNode<K, V> parent;
  TreeNode<K, V> left;
  TreeNode<K, V> right;
  boolean red;

  TreeNode(K key, V value) { super(key, value); }

  TreeNode<K, V> getChild(boolean onRight) { return onRight ? right : left; }

  void setChild(boolean onRight, TreeNode<K, V> child) {
    if (onRight)
      right = child;
    else
      left = child;
    if (child != null)
      child.parent = this;
  }

  /** The last node of this subtree on the given side. */
  TreeNode<K, V> getOutermost(boolean onRight) {
    TreeNode<K, V> node = this;
    while (node.getChild(onRight) != null)
      node = node.getChild(onRight);
    return node;
  }

  /** The adjacent node in key order on the given side, or null. */
  TreeNode<K, V> getAdjacent(boolean onRight) {
    if (getChild(onRight) != null)
      return getChild(onRight).getOutermost(!onRight);
    TreeNode<K, V> node = this;
    while (node.parent != null && node == node.parent.getChild(onRight))
      node = node.parent;
    return node.parent;
  }
}
