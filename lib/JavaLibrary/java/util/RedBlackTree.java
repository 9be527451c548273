package java.util;

import java.util.function.Supplier;

/** Red-black tree insertion and deletion. The caller finds the node, using its own ordering. */
final class RedBlackTree<K, V> {
  TreeNode<K, V> root;
  int count;
  int version;

  void checkUnchangedSince(int expectedVersion) {
    if (version != expectedVersion)
      throw new ConcurrentModificationException();
  }

  /** Returns false for a node that {@link #delete} has unlinked. */
  boolean contains(TreeNode<K, V> node) {
    return node.parent == null ? node == root
                               : node == node.parent.left || node == node.parent.right;
  }

  /** Adds a leaf on the given side of parent, which is null if the tree is empty. */
  TreeNode<K, V> insert(TreeNode<K, V> parent, boolean onRight, K key, V value) {
    TreeNode<K, V> leaf = new TreeNode<K, V>(key, value);
    count++;
    version++;
    if (parent == null)
      return root = leaf;
    parent.setChild(onRight, leaf);
    leaf.red = true;
    for (TreeNode<K, V> node = leaf; isRed(node.parent);) {
      TreeNode<K, V> parentNode = node.parent;
      TreeNode<K, V> grandparent = parentNode.parent;
      boolean side = parentNode == grandparent.right;
      TreeNode<K, V> uncle = grandparent.getChild(!side);
      grandparent.red = true;
      if (!isRed(uncle)) {
        if (node != parentNode.getChild(side))
          parentNode = rotateUp(node);
        rotateUp(parentNode).red = false;
        break;
      }
      parentNode.red = uncle.red = false;
      node = grandparent;
    }
    root.red = false;
    return leaf;
  }

  /** Removes a node's mapping. A node with two children stays, and takes its successor's. */
  void delete(TreeNode<K, V> node) {
    count--;
    version++;
    if (node.left != null && node.right != null) {
      TreeNode<K, V> successor = node.right.getOutermost(false);
      node.key = successor.key;
      node.value = successor.value;
      node = successor;
    }
    TreeNode<K, V> child = node.left != null ? node.left : node.right;
    if (child != null)
      child.red = false;
    else if (!node.red)
      rebalanceForDeletion(node);
    replace(node, child);
  }

  /** Increases the black height of the paths through {@code node} by one, before its removal. */
  private void rebalanceForDeletion(TreeNode<K, V> node) {
    while (node != root && !node.red) {
      TreeNode<K, V> parentNode = node.parent;
      boolean side = node == parentNode.right;
      if (parentNode.getChild(!side).red) {
        rotateUp(parentNode.getChild(!side)).red = false;
        parentNode.red = true;
      }
      TreeNode<K, V> sibling = parentNode.getChild(!side);
      if (isRed(sibling.left) || isRed(sibling.right)) {
        if (!isRed(sibling.getChild(!side)))
          sibling = rotateUp(sibling.getChild(side));
        rotateUp(sibling).red = parentNode.red;
        sibling.left.red = sibling.right.red = false;
        return;
      }
      sibling.red = true;
      node = parentNode;
    }
    node.red = false;
  }

  /** Rotates {@code node} above its parent, and returns it. */
  private TreeNode<K, V> rotateUp(TreeNode<K, V> node) {
    TreeNode<K, V> parentNode = node.parent;
    boolean side = node == parentNode.right;
    parentNode.setChild(side, node.getChild(!side));
    replace(parentNode, node);
    node.setChild(!side, parentNode);
    return node;
  }

  private void replace(TreeNode<K, V> old, TreeNode<K, V> node) {
    if (old.parent != null) {
      old.parent.setChild(old == old.parent.right, node);
    } else {
      root = node;
      if (node != null)
        node.parent = null;
    }
  }

  private static boolean isRed(TreeNode<?, ?> node) { return node != null && node.red; }

  /** Fills an empty tree, in linear time, with nodes that arrive in order. */
  void build(int size, Supplier<TreeNode<K, V>> nodes) {
    root = buildSubtree(size, 31 - Integer.numberOfLeadingZeros(size + 1), nodes);
    count = size;
    version++;
  }

  /** The full levels are black, and the partial one below them is red. */
  private TreeNode<K, V> buildSubtree(int size, int fullLevels, Supplier<TreeNode<K, V>> nodes) {
    if (size == 0)
      return null;
    TreeNode<K, V> left = buildSubtree((size - 1) / 2, fullLevels - 1, nodes);
    TreeNode<K, V> node = nodes.get();
    node.red = fullLevels == 0;
    node.setChild(false, left);
    node.setChild(true, buildSubtree(size / 2, fullLevels - 1, nodes));
    return node;
  }
}
