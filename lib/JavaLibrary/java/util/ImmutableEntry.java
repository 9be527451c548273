package java.util;

/** An entry that belongs to no map and cannot change. */
final class ImmutableEntry<K, V> extends KeyValueEntry<K, V> {
  ImmutableEntry(K key, V value) { super(key, value); }

  ImmutableEntry(Map.Entry<K, V> entry) { super(entry.getKey(), entry.getValue()); }

  public V setValue(V replacement) { throw new UnsupportedOperationException("not supported"); }
}
