package java.util;

import java.util.function.BiFunction;

/** The result of {@code emptyMap} and {@code singletonMap}. */
final class EmptyOrSingletonMap<K, V> extends MapWrapper<K, V> {
  private final Set<Map.Entry<K, V>> entries;

  EmptyOrSingletonMap(Set<Map.Entry<K, V>> entries) {
    super(new AbstractMap<K, V>() {
      public Set<Map.Entry<K, V>> entrySet() { return entries; }
    }, CollectionWrapper.READ_ONLY);
    this.entries = entries;
  }

  public Set<K> keySet() { return new MapViews.Keys<K, V>(this); }

  Collection<V> createValueView() { return new MapViews.Values<K, V>(this); }

  public Set<Map.Entry<K, V>> entrySet() { return entries; }

  // These fail only if they would have an effect.

  public V remove(Object key) { return containsKey(key) ? super.remove(key) : null; }

  public void putAll(Map<? extends K, ? extends V> other) {
    if (!other.isEmpty())
      super.putAll(other);
  }

  public void clear() {
    if (!isEmpty())
      super.clear();
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    if (!isEmpty())
      super.replaceAll(function);
    Objects.requireNonNull(function);
  }
}
