package java.util;

/** An entry that stores its key and value. The nodes of the maps extend it. */
class KeyValueEntry<K, V> extends AbstractEntry<K, V> {
  K key;
  V value;

  KeyValueEntry(K key, V value) {
    this.key = key;
    this.value = value;
  }

  public K getKey() { return key; }

  public V getValue() { return value; }

  public V setValue(V replacement) {
    V old = value;
    value = replacement;
    return old;
  }
}
