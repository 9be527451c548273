package java.util;

/** A sorted map that finds the nearest key to any value. */
public interface NavigableMap<K, V> extends SortedMap<K, V> {
  Map.Entry<K, V> lowerEntry(K key);

  K lowerKey(K key);

  Map.Entry<K, V> floorEntry(K key);

  K floorKey(K key);

  Map.Entry<K, V> ceilingEntry(K key);

  K ceilingKey(K key);

  Map.Entry<K, V> higherEntry(K key);

  K higherKey(K key);

  Map.Entry<K, V> firstEntry();

  Map.Entry<K, V> lastEntry();

  Map.Entry<K, V> pollFirstEntry();

  Map.Entry<K, V> pollLastEntry();

  NavigableMap<K, V> descendingMap();

  NavigableSet<K> navigableKeySet();

  NavigableSet<K> descendingKeySet();

  NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive);

  NavigableMap<K, V> headMap(K to, boolean inclusive);

  NavigableMap<K, V> tailMap(K from, boolean inclusive);

  default NavigableMap<K, V> reversed() { return descendingMap(); }
}
