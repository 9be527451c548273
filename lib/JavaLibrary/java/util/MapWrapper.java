package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Delegates each operation to another map, under a policy of {@link CollectionWrapper}. */
class MapWrapper<K, V> extends AbstractMap<K, V> implements Serializable {
  final Map<K, V> delegate;
  final int policy;

  MapWrapper(Map<? extends K, ? extends V> delegate, int policy) {
    this.delegate = (Map<K, V>)Objects.requireNonNull(delegate);
    this.policy = policy;
  }

  /** An immutable map of alternating keys and values. */
  static <K, V> Map<K, V> of(Object[] pairs) {
    HashMap<K, V> map = new HashMap<K, V>();
    for (int i = 0; i < pairs.length; i += 2)
      if (map.put((K)Objects.requireNonNull(pairs[i]), (V)Objects.requireNonNull(pairs[i + 1])) !=
          null)
        throw new IllegalArgumentException("duplicate key: " + pairs[i]);
    return new MapWrapper<K, V>(map, CollectionWrapper.IMMUTABLE);
  }

  /** As on the JDK, the only key is compared without its hash code. */
  static <K, V> Map<K, V> ofSingleEntry(Object key, Object value) {
    return new MapWrapper<K, V>(Collections.<K, V>singletonMap((K)Objects.requireNonNull(key),
                                                               (V)Objects.requireNonNull(value)),
                                CollectionWrapper.IMMUTABLE);
  }

  static <K, V> Map<K, V> ofAnySize(Object[] pairs) {
    return pairs.length == 2 ? MapWrapper.<K, V>ofSingleEntry(pairs[0], pairs[1])
                             : MapWrapper.<K, V>of(pairs);
  }

  static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
    if (map instanceof MapWrapper && ((MapWrapper<?, ?>) map).policy == CollectionWrapper.IMMUTABLE)
      return (Map<K, V>)map;
    Object[] pairs = new Object[2 * map.size()];
    int length = 0;
    for (Map.Entry<K, V> entry : ((Map<K, V>)map).entrySet()) {
      pairs[length++] = entry.getKey();
      pairs[length++] = entry.getValue();
    }
    return ofAnySize(pairs);
  }

  /** Returns true if wrapping {@code map} in a read-only view would change nothing. */
  static boolean isReadOnlyView(Map<?, ?> map) {
    return map instanceof MapWrapper < ?, ? > view && view.policy == CollectionWrapper.READ_ONLY &&
                                                !(map instanceof EmptyOrSingletonMap);
  }

  private Map<K, V> getWritableDelegate() {
    CollectionWrapper.checkWritable(policy);
    return delegate;
  }

  public int size() { return delegate.size(); }

  public boolean isEmpty() { return delegate.isEmpty(); }

  public boolean containsKey(Object key) {
    return delegate.containsKey(CollectionWrapper.checkSearchKey(key, policy));
  }

  public boolean containsValue(Object value) {
    return delegate.containsValue(CollectionWrapper.checkSearchKey(value, policy));
  }

  public V get(Object key) { return delegate.get(CollectionWrapper.checkSearchKey(key, policy)); }

  public V getOrDefault(Object key, V defaultValue) {
    return delegate.getOrDefault(CollectionWrapper.checkSearchKey(key, policy), defaultValue);
  }

  public void forEach(BiConsumer<? super K, ? super V> action) { delegate.forEach(action); }

  public boolean equals(Object other) { return other == this || delegate.equals(other); }

  public int hashCode() { return delegate.hashCode(); }

  public String toString() { return delegate.toString(); }

  public Set<K> keySet() {
    return policy == CollectionWrapper.IMMUTABLE ? super.keySet()
                                                 : new SetWrapper<K>(delegate.keySet(), policy);
  }

  Collection<V> createValueView() {
    return policy == CollectionWrapper.IMMUTABLE
        ? super.createValueView()
        : new CollectionWrapper<V>(delegate.values(), policy);
  }

  public Set<Map.Entry<K, V>> entrySet() {
    if (policy == CollectionWrapper.WRITABLE)
      return delegate.entrySet();
    Set<Map.Entry<K, V>> entries = new ReadOnlyEntries<K, V>(delegate.entrySet());
    // Map.of's larger entry sets may be searched for null, and fail only on an actual removal.
    return policy == CollectionWrapper.IMMUTABLE && size() != 1
        ? entries
        : new SetWrapper<Map.Entry<K, V>>(entries, policy);
  }

  public V put(K key, V value) { return getWritableDelegate().put(key, value); }

  public V remove(Object key) { return getWritableDelegate().remove(key); }

  public void putAll(Map<? extends K, ? extends V> other) { getWritableDelegate().putAll(other); }

  public void clear() { getWritableDelegate().clear(); }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    getWritableDelegate().replaceAll(function);
  }

  public V putIfAbsent(K key, V value) { return getWritableDelegate().putIfAbsent(key, value); }

  public boolean remove(Object key, Object value) {
    return getWritableDelegate().remove(key, value);
  }

  public boolean replace(K key, V expected, V value) {
    return getWritableDelegate().replace(key, expected, value);
  }

  public V replace(K key, V value) { return getWritableDelegate().replace(key, value); }

  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    return getWritableDelegate().computeIfAbsent(key, function);
  }

  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return getWritableDelegate().computeIfPresent(key, function);
  }

  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return getWritableDelegate().compute(key, function);
  }

  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    return getWritableDelegate().merge(key, value, function);
  }

  /** Returns immutable copies of the entries, so that the map cannot be modified through them. */
  private static final class ReadOnlyEntries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Set<Map.Entry<K, V>> entries;

    ReadOnlyEntries(Set<Map.Entry<K, V>> entries) { this.entries = entries; }

    public int size() { return entries.size(); }

    public boolean contains(Object entry) { return entries.contains(entry); }

    public Iterator<Map.Entry<K, V>> iterator() {
      Iterator<Map.Entry<K, V>> cursor = entries.iterator();
      return new Iterator<Map.Entry<K, V>>() {
        public boolean hasNext() { return cursor.hasNext(); }

        public Map.Entry<K, V> next() { return copyEntry(cursor.next()); }

        public void remove() { throw new UnsupportedOperationException(); }
      };
    }

    public void forEach(Consumer<? super Map.Entry<K, V>> action) {
      Objects.requireNonNull(action);
      entries.forEach(entry -> action.accept(copyEntry(entry)));
    }

    public Stream<Map.Entry<K, V>> stream() {
      return entries.stream().<Map.Entry<K, V>>map(entry -> copyEntry(entry));
    }

    private Map.Entry<K, V> copyEntry(Map.Entry<K, V> entry) {
      return new SimpleImmutableEntry<K, V>(entry);
    }
  }
}
