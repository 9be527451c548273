package java.lang;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import mincc.Symbol;

/** The results of String.intern: a hash table that refers to its strings weakly. */
final class InternTable {
  private static final InternTable INSTANCE = new InternTable();

  private final ReferenceQueue<String> cleared = new ReferenceQueue<>();
  private Node[] buckets = new Node[64];
  private int size;

  private static final class Node extends WeakReference<String> {
    final int hash;
    Node next;

    Node(String text, ReferenceQueue<String> queue) {
      super(text, queue);
      hash = text.hashCode();
    }
  }

  static String intern(String text) { return INSTANCE.findOrAdd(text); }

  private synchronized String findOrAdd(String text) {
    int hash = text.hashCode();
    for (Node node = buckets[getBucket(hash)]; node != null; node = node.next) {
      String existing = node.hash == hash ? node.get() : null;
      if (text.equals(existing))
        return existing;
    }
    for (Object node = cleared.poll(); node != null; node = cleared.poll())
      unlink((Node)node);
    if (size >= buckets.length)
      grow();
    String literal = findLiteral(text.getBackingArray(), text.length());
    String canonical = literal != null ? literal : text;
    link(new Node(canonical, cleared));
    size++;
    return canonical;
  }

  private int getBucket(int hash) { return (hash ^ hash >>> 16) & (buckets.length - 1); }

  private void link(Node node) {
    int bucket = getBucket(node.hash);
    node.next = buckets[bucket];
    buckets[bucket] = node;
  }

  private void unlink(Node node) {
    int bucket = getBucket(node.hash);
    Node previous = buckets[bucket];
    if (previous == node) {
      buckets[bucket] = node.next;
    } else {
      while (previous.next != node)
        previous = previous.next;
      previous.next = node.next;
    }
    size--;
  }

  private void grow() {
    Node[] oldBuckets = buckets;
    buckets = new Node[oldBuckets.length * 2];
    for (Node node : oldBuckets) {
      while (node != null) {
        Node next = node.next;
        link(node);
        node = next;
      }
    }
  }

  /** Returns the program's string literal with these characters, or null. */
  @Symbol("mincc_java_find_literal")
  private static native String findLiteral(char[] characters, int length);
}
