package java.util;

/** A map with a first and a last entry. */
public interface SequencedMap<K, V> extends Map<K, V> {
  SequencedMap<K, V> reversed();

  default Map.Entry<K, V> firstEntry() {
    Iterator<Map.Entry<K, V>> cursor = entrySet().iterator();
    return cursor.hasNext() ? new ImmutableEntry<K, V>(cursor.next()) : null;
  }

  default Map.Entry<K, V> lastEntry() { return reversed().firstEntry(); }

  default Map.Entry<K, V> pollFirstEntry() {
    Iterator<Map.Entry<K, V>> cursor = entrySet().iterator();
    if (!cursor.hasNext())
      return null;
    Map.Entry<K, V> entry = new ImmutableEntry<K, V>(cursor.next());
    cursor.remove();
    return entry;
  }

  default Map.Entry<K, V> pollLastEntry() { return reversed().pollFirstEntry(); }

  default V putFirst(K key, V value) { throw new UnsupportedOperationException(); }

  default V putLast(K key, V value) { throw new UnsupportedOperationException(); }

  default SequencedSet<K> sequencedKeySet() {
    return new SequencedView.OfSet<K>(keySet(), () -> reversed().sequencedKeySet());
  }

  default SequencedCollection<V> sequencedValues() {
    return new SequencedView<V>(values(), () -> reversed().sequencedValues());
  }

  default SequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
    return new SequencedView.OfEntries<K, V>(this);
  }
}
