package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A mapping from keys to values. */
public interface Map<K, V> {
  /** A key and its value. */
  interface Entry<K, V> {
    K getKey();

    V getValue();

    V setValue(V value);

    boolean equals(Object other);

    int hashCode();

    static <K extends Comparable<? super K>, V> Comparator<Map.Entry<K, V>> comparingByKey() {
      return (a, b) -> a.getKey().compareTo(b.getKey());
    }

    static <K, V extends Comparable<? super V>> Comparator<Map.Entry<K, V>> comparingByValue() {
      return (a, b) -> a.getValue().compareTo(b.getValue());
    }

    static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> comparator) {
      Objects.requireNonNull(comparator);
      return (a, b) -> comparator.compare(a.getKey(), b.getKey());
    }

    static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> comparator) {
      Objects.requireNonNull(comparator);
      return (a, b) -> comparator.compare(a.getValue(), b.getValue());
    }

    static <K, V> Map.Entry<K, V> copyOf(Map.Entry<? extends K, ? extends V> entry) {
      boolean isCopy =
          entry instanceof ImmutableEntry && entry.getKey() != null && entry.getValue() != null;
      return isCopy ? (Map.Entry<K, V>)entry : Map.<K, V>entry(entry.getKey(), entry.getValue());
    }
  }

  int size();

  boolean isEmpty();

  boolean containsKey(Object key);

  boolean containsValue(Object value);

  V get(Object key);

  V put(K key, V value);

  V remove(Object key);

  void putAll(Map<? extends K, ? extends V> other);

  void clear();

  Set<K> keySet();

  Collection<V> values();

  Set<Map.Entry<K, V>> entrySet();

  boolean equals(Object other);

  int hashCode();

  default V getOrDefault(Object key, V defaultValue) {
    V value = get(key);
    return value != null || containsKey(key) ? value : defaultValue;
  }

  default void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    for (Map.Entry<K, V> entry : entrySet())
      action.accept(entry.getKey(), entry.getValue());
  }

  default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    for (Map.Entry<K, V> entry : entrySet())
      entry.setValue(function.apply(entry.getKey(), entry.getValue()));
  }

  default V putIfAbsent(K key, V value) {
    V oldValue = get(key);
    return oldValue != null ? oldValue : put(key, value);
  }

  default boolean remove(Object key, Object value) {
    if (!containsMapping(key, value))
      return false;
    remove(key);
    return true;
  }

  default boolean replace(K key, V expected, V value) {
    if (!containsMapping(key, expected))
      return false;
    put(key, value);
    return true;
  }

  default V replace(K key, V value) {
    return get(key) != null || containsKey(key) ? put(key, value) : null;
  }

  default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    V value = get(key);
    if (value == null && (value = function.apply(key)) != null)
      put(key, value);
    return value;
  }

  default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    V oldValue = get(key);
    return oldValue == null ? null : putOrRemove(key, function.apply(key, oldValue));
  }

  default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    V oldValue = get(key);
    V value = function.apply(key, oldValue);
    return value == null && oldValue == null && !containsKey(key) ? null : putOrRemove(key, value);
  }

  default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    Objects.requireNonNull(value);
    V oldValue = get(key);
    return putOrRemove(key, oldValue == null ? value : function.apply(oldValue, value));
  }

  private boolean containsMapping(Object key, Object value) {
    V oldValue = get(key);
    return Objects.equals(oldValue, value) && (oldValue != null || containsKey(key));
  }

  private V putOrRemove(K key, V value) {
    if (value == null)
      remove(key);
    else
      put(key, value);
    return value;
  }

  static <K, V> Map<K, V> of() { return MapWrapper.of(new Object[] {}); }

  static <K, V> Map<K, V> of(K k1, V v1) { return MapWrapper.ofSingleEntry(k1, v1); }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
    return MapWrapper.of(new Object[] {k1, v1, k2, v2});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
    return MapWrapper.of(new Object[] {k1, v1, k2, v2, k3, v3});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
    return MapWrapper.of(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
    return MapWrapper.of(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
                             V v6) {
    return MapWrapper.of(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
                             K k7, V v7) {
    return MapWrapper.of(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
                             K k7, V v7, K k8, V v8) {
    return MapWrapper.of(
        new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
                             K k7, V v7, K k8, V v8, K k9, V v9) {
    return MapWrapper.of(
        new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9});
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6,
                             K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
    return MapWrapper.of(new Object[] {k1, v1, k2, v2, k3, v3, k4, v4, k5,  v5,
                                       k6, v6, k7, v7, k8, v8, k9, v9, k10, v10});
  }

  @SafeVarargs
  static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
    Object[] pairs = new Object[2 * entries.length];
    for (int i = 0; i < entries.length; i++) {
      pairs[2 * i] = entries[i].getKey();
      pairs[2 * i + 1] = entries[i].getValue();
    }
    return MapWrapper.ofAnySize(pairs);
  }

  static <K, V> Entry<K, V> entry(K key, V value) {
    return new ImmutableEntry<K, V>(Objects.requireNonNull(key), Objects.requireNonNull(value));
  }

  static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
    return MapWrapper.copyOf(map);
  }
}
