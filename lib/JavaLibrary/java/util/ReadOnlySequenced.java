package java.util;

/** An unmodifiable view of a sequenced collection, with the forms for sets and maps. */
class ReadOnlySequenced<E> extends CollectionWrapper<E> implements SequencedCollection<E> {
  final SequencedCollection<E> sequence;

  ReadOnlySequenced(SequencedCollection<? extends E> sequence) {
    super(sequence, READ_ONLY);
    this.sequence = (SequencedCollection<E>)sequence;
  }

  public SequencedCollection<E> reversed() { return new ReadOnlySequenced<E>(sequence.reversed()); }

  public E getFirst() { return sequence.getFirst(); }

  public E getLast() { return sequence.getLast(); }

  public E removeFirst() { throw new UnsupportedOperationException(); }

  public E removeLast() { throw new UnsupportedOperationException(); }

  static final class OfSet<E> extends ReadOnlySequenced<E> implements SequencedSet<E> {
    OfSet(SequencedSet<? extends E> set) { super(set); }

    public SequencedSet<E> reversed() { return new OfSet<E>((SequencedSet<E>)sequence.reversed()); }

    public boolean equals(Object other) { return other == this || sequence.equals(other); }

    public int hashCode() { return sequence.hashCode(); }
  }

  static final class OfMap<K, V> extends MapWrapper<K, V> implements SequencedMap<K, V> {
    private final SequencedMap<K, V> map;

    OfMap(SequencedMap<? extends K, ? extends V> map) {
      super(map, READ_ONLY);
      this.map = (SequencedMap<K, V>)map;
    }

    public SequencedMap<K, V> reversed() { return new OfMap<K, V>(map.reversed()); }

    public Map.Entry<K, V> pollFirstEntry() { throw new UnsupportedOperationException(); }

    public Map.Entry<K, V> pollLastEntry() { throw new UnsupportedOperationException(); }
  }
}
