package java.util;

import mincc.Atomic;
import mincc.Requires;

/**
 * The buckets of a {@link WeaklyConsistentHashTable}. A bucket is null, a chain of entries, or one
 * special node, whose hash is negative. The monitor of its first node guards its updates. A reader
 * needs no lock, because a removed node keeps its link and growth copies the nodes that it relinks.
 */
final class ConcurrentBuckets {
  /**
   * The hashes of the special nodes. RESERVED marks a bucket whose first value is being computed.
   */
  static final int RESERVED = -1, FORWARD = -2, TREE = -3;
  static final int PREFETCH_COUNT = 128;

  private ConcurrentBuckets() {}

  /** Replaces a bucket whose entries have moved to a table of twice the length. */
  static final class Forward<K, V> extends HashNode<K, V> {
    final HashNode<K, V>[] table;

    Forward(HashNode<K, V>[] table) {
      super(FORWARD, null, null);
      this.table = table;
    }
  }

  /** A long chain with a search tree. The tree's monitor is held only to read or change that. */
  static final class Tree<K, V> extends HashNode<K, V> {
    private final HashNode<K, V>[] chain = new HashNode[1];
    private final TreeBucket<K, V> tree;
    int version;

    /** No other thread may be reading the chain {@code first}. */
    Tree(HashNode<K, V> first) {
      super(TREE, null, null);
      chain[0] = first;
      tree = new TreeBucket<K, V>(chain, 0, TreeBucket.NEWEST_FIRST);
    }

    HashNode<K, V> getFirst() {
      synchronized (tree) { return chain[0]; }
    }

    HashNode<K, V> find(int hash, Object key) {
      synchronized (tree) { return tree.find(hash, key); }
    }

    void add(HashNode<K, V> node) {
      synchronized (tree) {
        version++;
        tree.add(node);
      }
    }

    /** Returns true if the chain still needs its tree. */
    boolean remove(HashNode<K, V> node) {
      synchronized (tree) {
        version++;
        return tree.remove(node, true);
      }
    }
  }

  static <K, V> HashNode<K, V> getHead(HashNode<K, V>[] table, int hash) {
    return Atomic.getVolatile(table[hash & (table.length - 1)]);
  }

  /** The first entry of a bucket that has not been forwarded, or null. */
  static <K, V> HashNode<K, V> getFirstEntry(HashNode<K, V> head) {
    return head == null || head.hash >= 0 ? head
    : head.hash == TREE                   ? ((Tree<K, V>)head).getFirst()
                                          : null;
  }

  static int countEntries(HashNode<?, ?> first) {
    int count = 0;
    for (HashNode<?, ?> node = first; node != null; node = node.next)
      count++;
    return count;
  }

  /** Copies, in order, the entries whose hash has {@code bits} under {@code mask}. */
  static <K, V> HashNode<K, V> copyChain(HashNode<K, V> first, int mask, int bits) {
    HashNode<K, V> sentinel = new HashNode<K, V>(0, null, null), last = sentinel;
    for (HashNode<K, V> node = first; node != null; node = node.next)
      if ((node.hash & mask) == bits)
        last = last.next = new HashNode<K, V>(node.hash, node.key, node.value);
    return sentinel.next;
  }

  /**
   * Loads the nodes of PREFETCH_COUNT buckets. These cache misses overlap, whereas the atomic
   * instructions that lock the buckets would serialize them.
   */
  @Requires("threads")
  static void prefetchChains(HashNode<?, ?>[] table, int startIndex) {
    int endIndex = Math.min(startIndex + PREFETCH_COUNT, table.length);
    for (int index = startIndex; index < endIndex; index++)
      if (table[index] instanceof HashNode<?, ?> head)
        Atomic.getVolatile(head.next);
    for (int index = startIndex; index < endIndex; index++)
      if (table[index] instanceof HashNode<?, ?> head && head.next instanceof HashNode<?, ?> second)
        Atomic.getVolatile(second.next);
  }

  /** Distributes the bucket {@code head} over two buckets of {@code table}, in the JDK's order. */
  static <K, V> void split(HashNode<K, V> head, HashNode<K, V>[] table) {
    int mask = table.length - 1;
    HashNode<K, V> first = getFirstEntry(head);
    // All nodes from the tail on go to one new bucket.
    HashNode<K, V> tail = first;
    for (HashNode<K, V> node = first; node != null; node = node.next)
      if (((node.hash ^ tail.hash) & mask) != 0)
        tail = node;
    if (head == first) {
      table[tail.hash & mask] = tail;
      for (HashNode<K, V> node = first; node != tail; node = node.next) {
        HashNode<K, V> copy = new HashNode<K, V>(node.hash, node.key, node.value);
        copy.next = table[node.hash & mask];
        table[node.hash & mask] = copy;
      }
    } else if (tail == first && countEntries(first) > TreeBucket.UNTREEIFY_THRESHOLD) {
      table[first.hash & mask] = head;
    } else {
      for (int index = first.hash & mask / 2; index <= mask; index += table.length / 2) {
        HashNode<K, V> chain = copyChain(first, mask, index);
        table[index] =
            countEntries(chain) > TreeBucket.UNTREEIFY_THRESHOLD ? new Tree<K, V>(chain) : chain;
      }
    }
  }

  /** Visits the entries of a range of buckets. It follows a forwarded one to both its halves. */
  static class Traversal<K, V> {
    /** Null if the map has no table yet. */
    final HashNode<K, V>[] base;
    int endIndex;

    /** The next bucket to read, in a table of the given length. */
    int index;
    private int length;

    Traversal(HashNode<K, V>[] base) {
      this.base = base;
      endIndex = length = base == null ? 0 : base.length;
    }

    /** The bucket of the base table that is being read, or is next. */
    final int getBaseIndex() {
      return base == null || length == base.length ? index : index & (base.length - 1);
    }

    /** The entry after {@code node}, or the first if that is null. Null at the end. */
    final HashNode<K, V> findNext(HashNode<K, V> node) {
      HashNode<K, V> next = node == null ? null : Atomic.getVolatile(node.next);
      while (next == null && getBaseIndex() < endIndex) {
        HashNode<K, V>[] table = base;
        while ((next = getHead(table, index)) != null && next.hash == FORWARD)
          table = ((Forward<K, V>)next).table;
        next = getFirstEntry(next);
        // After the upper half of a split bucket comes whatever follows that bucket.
        for (length = table.length; length > base.length && index >= length / 2; index -= length)
          length /= 2;
        index += length > base.length ? length / 2 : 1;
      }
      return next;
    }
  }
}
