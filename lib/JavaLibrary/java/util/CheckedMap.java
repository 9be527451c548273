package java.util;

import java.util.function.BiFunction;
import java.util.function.Function;

/** A view of a map that checks the classes of each key and value that is inserted. */
final class CheckedMap<K, V> extends MapWrapper<K, V> {
  final Class<K> keyType;
  final Class<V> valueType;

  CheckedMap(Map<K, V> map, Class<K> keyType, Class<V> valueType) {
    super(map, CollectionWrapper.WRITABLE);
    this.keyType = Objects.requireNonNull(keyType);
    this.valueType = Objects.requireNonNull(valueType);
  }

  static <K, V> SortedMap<K, V> wrapSortedMap(SortedMap<K, V> map, Class<K> keyType,
                                              Class<V> valueType) {
    return new SortedMapWrapper<K, V>(new CheckedMap<K, V>(map, keyType, valueType), map,
                                      CollectionWrapper.WRITABLE) {
      SortedMap<K, V> wrap(SortedMap<K, V> view) { return wrapSortedMap(view, keyType, valueType); }
    };
  }

  static <K, V> NavigableMap<K, V> wrapNavigableMap(NavigableMap<K, V> map, Class<K> keyType,
                                                    Class<V> valueType) {
    return new NavigableMapWrapper<K, V>(new CheckedMap<K, V>(map, keyType, valueType), map,
                                         CollectionWrapper.WRITABLE) {
      NavigableMap<K, V> wrap(SortedMap<K, V> view) {
        return wrapNavigableMap((NavigableMap<K, V>)view, keyType, valueType);
      }
    };
  }

  /** Returns {@code value}. */
  private V checkEntry(K key, V value) {
    checkType(key, keyType, "key");
    checkType(value, valueType, "value");
    return value;
  }

  private static void checkType(Object operand, Class<?> type, String role) {
    if (operand != null && !type.isInstance(operand))
      throw new ClassCastException("Attempt to insert " + operand.getClass() + " " + role +
                                   " into map with " + role + " type " + type);
  }

  private BiFunction<K, V, V> checkResults(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    return (key, value) -> checkEntry(key, function.apply(key, value));
  }

  public V put(K key, V value) { return super.put(key, checkEntry(key, value)); }

  public V putIfAbsent(K key, V value) { return super.putIfAbsent(key, checkEntry(key, value)); }

  public V replace(K key, V value) { return super.replace(key, checkEntry(key, value)); }

  public boolean replace(K key, V expected, V value) {
    return super.replace(key, expected, checkEntry(key, value));
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    ArrayList<Map.Entry<K, V>> copies = new ArrayList<Map.Entry<K, V>>();
    for (Object entry : other.entrySet().toArray()) {
      Map.Entry<K, V> copy = new SimpleImmutableEntry<K, V>((Map.Entry<K, V>)entry);
      checkEntry(copy.getKey(), copy.getValue());
      copies.add(copy);
    }
    for (Map.Entry<K, V> copy : copies)
      super.put(copy.getKey(), copy.getValue());
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    super.replaceAll(checkResults(function));
  }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    return super.computeIfAbsent(key, absent -> checkEntry(absent, function.apply(absent)));
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return super.computeIfPresent(key, checkResults(function));
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return super.compute(key, checkResults(function));
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    return super.merge(key, value, (old, added) -> checkEntry(null, function.apply(old, added)));
  }

  public Set<Map.Entry<K, V>> entrySet() {
    Set<Map.Entry<K, V>> entries = super.entrySet();
    return new AbstractSet<Map.Entry<K, V>>() {
      public int size() { return entries.size(); }

      public void clear() { entries.clear(); }

      public boolean contains(Object entry) { return entries.contains(entry); }

      public boolean removeAll(Collection<?> others) { return removeIf(others::contains); }

      public boolean remove(Object entry) { return entries.remove(entry); }

      public Iterator<Map.Entry<K, V>> iterator() {
        Iterator<Map.Entry<K, V>> cursor = entries.iterator();
        return new Iterator<Map.Entry<K, V>>() {
          public boolean hasNext() { return cursor.hasNext(); }

          public Map.Entry<K, V> next() { return wrapEntry(cursor.next()); }

          public void remove() { cursor.remove(); }
        };
      }
    };
  }

  private Map.Entry<K, V> wrapEntry(Map.Entry<K, V> entry) {
    return new AbstractEntry<K, V>() {
      public K getKey() { return entry.getKey(); }

      public V getValue() { return entry.getValue(); }

      public V setValue(V value) { return entry.setValue(checkEntry(null, value)); }
    };
  }
}
