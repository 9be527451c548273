package java.util;

import java.util.function.Consumer;
import mincc.Machine;

/**
 * A late-binding spliterator over a range of a {@link HashMap}'s buckets, which splits in halves.
 */
class HashSpliterator<T> implements Spliterator<T> {
  private final HashMap<?, ?> map;
  final int viewKind;
  private int version;
  private int size;
  private int bucket;

  /** Exclusive, and negative until the spliterator is bound. */
  private int endBucket = -1;

  /** The next node of a chain that is partly traversed. */
  private HashNode<?, ?> nextNode;

  HashSpliterator(HashMap<?, ?> map, int viewKind) {
    this.map = map;
    this.viewKind = viewKind;
  }

  public int characteristics() {
    return (endBucket < 0 || size == map.count ? SIZED : 0) |
        (viewKind == MapViews.VALUES ? 0 : DISTINCT);
  }

  public long estimateSize() {
    bind();
    return size;
  }

  public boolean tryAdvance(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    bind();
    while (nextNode == null && bucket < endBucket)
      nextNode = map.buckets[bucket++];
    HashNode<?, ?> node = nextNode;
    if (node == null)
      return false;
    nextNode = node.next;
    action.accept(getElement(node));
    map.checkUnchangedSince(version);
    return true;
  }

  public void forEachRemaining(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    bind();
    HashNode<?, ?>[] buckets = map.buckets;
    HashNode<?, ?> node = nextNode;
    nextNode = null;
    while (node != null || bucket < endBucket) {
      if (node == null) {
        node = buckets[bucket++];
      } else {
        action.accept(getElement(node));
        node = node.next;
      }
    }
    map.checkUnchangedSince(version);
  }

  public Spliterator<T> trySplit() {
    bind();
    int middle = (bucket + endBucket) >>> 1;
    if (middle <= bucket || nextNode != null)
      return null;
    size /= 2;
    HashSpliterator<T> prefix = (HashSpliterator<T>)Machine.copy(this);
    prefix.endBucket = bucket = middle;
    return prefix;
  }

  T getElement(HashNode<?, ?> node) { return MapViews.<T>project(node, viewKind); }

  private void bind() {
    if (endBucket >= 0)
      return;
    version = map.version;
    size = map.count;
    endBucket = map.buckets == null ? 0 : map.buckets.length;
  }
}
