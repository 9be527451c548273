package java.util;

import java.util.function.Supplier;

/** A map's keys, values or entries, with a supplier of their reversed view. */
class SequencedView<E> extends CollectionWrapper<E> implements SequencedCollection<E> {
  private final Supplier<SequencedCollection<E>> reversedView;

  SequencedView(Collection<E> view, Supplier<SequencedCollection<E>> reversedView) {
    super(view, WRITABLE);
    this.reversedView = reversedView;
  }

  public SequencedCollection<E> reversed() { return reversedView.get(); }

  static class OfSet<E> extends SetWrapper<E> implements SequencedSet<E> {
    private final Supplier<SequencedSet<E>> reversedView;

    OfSet(Set<E> view, Supplier<SequencedSet<E>> reversedView) {
      super(view, WRITABLE);
      this.reversedView = reversedView;
    }

    public SequencedSet<E> reversed() { return reversedView.get(); }
  }

  /** The entries at the ends are copies, since removing one may reuse its node for another. */
  static final class OfEntries<K, V> extends OfSet<Map.Entry<K, V>> {
    private final SequencedMap<K, V> map;

    OfEntries(SequencedMap<K, V> map) {
      super(map.entrySet(), () -> map.reversed().sequencedEntrySet());
      this.map = map;
    }

    public Map.Entry<K, V> getFirst() { return AbstractQueue.requireElement(map.firstEntry()); }

    public Map.Entry<K, V> getLast() { return AbstractQueue.requireElement(map.lastEntry()); }

    public Map.Entry<K, V> removeFirst() {
      return AbstractQueue.requireElement(map.pollFirstEntry());
    }

    public Map.Entry<K, V> removeLast() {
      return AbstractQueue.requireElement(map.pollLastEntry());
    }
  }
}
