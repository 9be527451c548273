package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeaklyConsistentHashTable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import mincc.Requires;
import mincc.Threads;

/** A thread-safe hash table whose lookups take no lock, and whose updates lock one bucket. */
public class ConcurrentHashMap<K, V>
    extends WeaklyConsistentHashTable<K, V> implements ConcurrentMap<K, V>, Serializable {
  /** The keys of a map, as a set. */
  public static final class KeySetView<K, V>
      extends WeaklyConsistentHashTable.Keys<K, V> implements Set<K>, Serializable {
    private final ConcurrentHashMap<K, V> map;
    private final V value;

    private KeySetView(ConcurrentHashMap<K, V> map, V defaultValue) {
      super(map, defaultValue);
      this.map = map;
      value = defaultValue;
    }

    public ConcurrentHashMap<K, V> getMap() { return map; }

    public V getMappedValue() { return value; }
  }

  public ConcurrentHashMap() { super(16); }

  public ConcurrentHashMap(int capacity) { this(capacity, 0.75f); }

  public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }

  public ConcurrentHashMap(int capacity, float loadFactor, int concurrencyLevel) {
    super(computeBucketCount(capacity, loadFactor, concurrencyLevel));
  }

  public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
    this(other.size());
    putAll(other);
  }

  public static <K> KeySetView<K, Boolean> newKeySet() {
    return new ConcurrentHashMap<K, Boolean>().keySet(true);
  }

  public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
    return new ConcurrentHashMap<K, Boolean>(capacity).keySet(true);
  }

  public KeySetView<K, V> keySet() { return new KeySetView<K, V>(this, null); }

  public KeySetView<K, V> keySet(V defaultValue) {
    return new KeySetView<K, V>(this, Objects.requireNonNull(defaultValue));
  }

  public long mappingCount() { return size(); }

  public boolean contains(Object value) { return containsValue(value); }

  public Enumeration<K> keys() { return Collections.enumeration(keySet()); }

  public Enumeration<V> elements() { return Collections.enumeration(values()); }

  public V getOrDefault(Object key, V defaultValue) {
    V value = get(key);
    return value == null ? defaultValue : value;
  }

  // The bulk operations.

  public void forEach(long threshold, BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    forEachEntry(threshold, entry -> action.accept(entry.getKey(), entry.getValue()));
  }

  public <U> void forEach(long threshold, BiFunction<? super K, ? super V, ? extends U> mapper,
                          Consumer<? super U> action) {
    forEachEntry(threshold, adaptToEntries(mapper), action);
  }

  public <U> U search(long threshold, BiFunction<? super K, ? super V, ? extends U> mapper) {
    return searchEntries(threshold, adaptToEntries(mapper));
  }

  public <U> U reduce(long threshold, BiFunction<? super K, ? super V, ? extends U> mapper,
                      BiFunction<? super U, ? super U, ? extends U> reducer) {
    return this.<U>reduceEntries(threshold, adaptToEntries(mapper), reducer);
  }

  public int reduceToInt(long threshold, ToIntBiFunction<? super K, ? super V> mapper, int identity,
                         IntBinaryOperator reducer) {
    Objects.requireNonNull(mapper);
    return reduceEntriesToInt(
        threshold, entry -> mapper.applyAsInt(entry.getKey(), entry.getValue()), identity, reducer);
  }

  public long reduceToLong(long threshold, ToLongBiFunction<? super K, ? super V> mapper,
                           long identity, LongBinaryOperator reducer) {
    Objects.requireNonNull(mapper);
    return reduceEntriesToLong(
        threshold,
        entry -> mapper.applyAsLong(entry.getKey(), entry.getValue()), identity, reducer);
  }

  public double reduceToDouble(long threshold, ToDoubleBiFunction<? super K, ? super V> mapper,
                               double identity, DoubleBinaryOperator reducer) {
    Objects.requireNonNull(mapper);
    return reduceEntriesToDouble(
        threshold,
        entry -> mapper.applyAsDouble(entry.getKey(), entry.getValue()), identity, reducer);
  }

  public void forEachKey(long threshold, Consumer<? super K> action) {
    createStream(keySet(), threshold).forEach(action);
  }

  public <U> void forEachKey(long threshold, Function<? super K, ? extends U> mapper,
                             Consumer<? super U> action) {
    this.<K, U>mapToNonNull(keySet(), threshold, mapper).forEach(action);
  }

  public <U> U searchKeys(long threshold, Function<? super K, ? extends U> mapper) {
    return this.<K, U>mapToNonNull(keySet(), threshold, mapper).findAny().orElse(null);
  }

  public K reduceKeys(long threshold, BiFunction<? super K, ? super K, ? extends K> reducer) {
    return this.<K>reduceKeys(threshold, element -> element, reducer);
  }

  public <U> U reduceKeys(long threshold, Function<? super K, ? extends U> mapper,
                          BiFunction<? super U, ? super U, ? extends U> reducer) {
    return reduceNonNull(this.<K, U>mapToNonNull(keySet(), threshold, mapper), reducer);
  }

  public int reduceKeysToInt(long threshold, ToIntFunction<? super K> mapper, int identity,
                             IntBinaryOperator reducer) {
    return createStream(keySet(), threshold).mapToInt(mapper).reduce(identity, reducer);
  }

  public long reduceKeysToLong(long threshold, ToLongFunction<? super K> mapper, long identity,
                               LongBinaryOperator reducer) {
    return createStream(keySet(), threshold).mapToLong(mapper).reduce(identity, reducer);
  }

  public double reduceKeysToDouble(long threshold, ToDoubleFunction<? super K> mapper,
                                   double identity, DoubleBinaryOperator reducer) {
    return createStream(keySet(), threshold).mapToDouble(mapper).reduce(identity, reducer);
  }

  public void forEachValue(long threshold, Consumer<? super V> action) {
    createStream(values(), threshold).forEach(action);
  }

  public <U> void forEachValue(long threshold, Function<? super V, ? extends U> mapper,
                               Consumer<? super U> action) {
    this.<V, U>mapToNonNull(values(), threshold, mapper).forEach(action);
  }

  public <U> U searchValues(long threshold, Function<? super V, ? extends U> mapper) {
    return this.<V, U>mapToNonNull(values(), threshold, mapper).findAny().orElse(null);
  }

  public V reduceValues(long threshold, BiFunction<? super V, ? super V, ? extends V> reducer) {
    return this.<V>reduceValues(threshold, element -> element, reducer);
  }

  public <U> U reduceValues(long threshold, Function<? super V, ? extends U> mapper,
                            BiFunction<? super U, ? super U, ? extends U> reducer) {
    return reduceNonNull(this.<V, U>mapToNonNull(values(), threshold, mapper), reducer);
  }

  public int reduceValuesToInt(long threshold, ToIntFunction<? super V> mapper, int identity,
                               IntBinaryOperator reducer) {
    return createStream(values(), threshold).mapToInt(mapper).reduce(identity, reducer);
  }

  public long reduceValuesToLong(long threshold, ToLongFunction<? super V> mapper, long identity,
                                 LongBinaryOperator reducer) {
    return createStream(values(), threshold).mapToLong(mapper).reduce(identity, reducer);
  }

  public double reduceValuesToDouble(long threshold, ToDoubleFunction<? super V> mapper,
                                     double identity, DoubleBinaryOperator reducer) {
    return createStream(values(), threshold).mapToDouble(mapper).reduce(identity, reducer);
  }

  public void forEachEntry(long threshold, Consumer<? super Map.Entry<K, V>> action) {
    createStream(entrySet(), threshold).forEach(action);
  }

  public <U> void forEachEntry(long threshold, Function<Map.Entry<K, V>, ? extends U> mapper,
                               Consumer<? super U> action) {
    this.<Map.Entry<K, V>, U>mapToNonNull(entrySet(), threshold, mapper).forEach(action);
  }

  public <U> U searchEntries(long threshold, Function<Map.Entry<K, V>, ? extends U> mapper) {
    return this.<Map.Entry<K, V>, U>mapToNonNull(entrySet(), threshold, mapper)
        .findAny()
        .orElse(null);
  }

  public Map.Entry<K, V>
  reduceEntries(long threshold,
                BiFunction<Map.Entry<K, V>, Map.Entry<K, V>, ? extends Map.Entry<K, V>> reducer) {
    return this.<Map.Entry<K, V>>reduceEntries(threshold, element -> element, reducer);
  }

  public <U> U reduceEntries(long threshold, Function<Map.Entry<K, V>, ? extends U> mapper,
                             BiFunction<? super U, ? super U, ? extends U> reducer) {
    return reduceNonNull(this.<Map.Entry<K, V>, U>mapToNonNull(entrySet(), threshold, mapper),
                         reducer);
  }

  public int reduceEntriesToInt(long threshold, ToIntFunction<Map.Entry<K, V>> mapper, int identity,
                                IntBinaryOperator reducer) {
    return createStream(entrySet(), threshold).mapToInt(mapper).reduce(identity, reducer);
  }

  public long reduceEntriesToLong(long threshold, ToLongFunction<Map.Entry<K, V>> mapper,
                                  long identity, LongBinaryOperator reducer) {
    return createStream(entrySet(), threshold).mapToLong(mapper).reduce(identity, reducer);
  }

  public double reduceEntriesToDouble(long threshold, ToDoubleFunction<Map.Entry<K, V>> mapper,
                                      double identity, DoubleBinaryOperator reducer) {
    return createStream(entrySet(), threshold).mapToDouble(mapper).reduce(identity, reducer);
  }

  private <U> Function<Map.Entry<K, V>, U>
  adaptToEntries(BiFunction<? super K, ? super V, ? extends U> mapper) {
    Objects.requireNonNull(mapper);
    return entry -> mapper.apply(entry.getKey(), entry.getValue());
  }

  /** The stream is sequential in a program that starts no thread otherwise. */
  private <T> Stream<T> createStream(Collection<T> view, long threshold) {
    return Threads.areEnabled() && size() >= threshold ? createParallelStream(view) : view.stream();
  }

  @Requires("threads")
  private static <T> Stream<T> createParallelStream(Collection<T> view) {
    return view.parallelStream();
  }

  private <T, U> Stream<U> mapToNonNull(Collection<T> view, long threshold,
                                        Function<? super T, ? extends U> mapper) {
    return createStream(view, threshold).<U>map(mapper).filter(result -> result != null);
  }

  private static <U> U reduceNonNull(Stream<U> elements,
                                     BiFunction<? super U, ? super U, ? extends U> reducer) {
    Objects.requireNonNull(reducer);
    return elements.reduce(null,
                           (left, right)
                               -> left == null    ? right
                                  : right == null ? left
                                                  : reducer.apply(left, right));
  }

  private static long computeBucketCount(int capacity, float loadFactor, int concurrencyLevel) {
    if (capacity < 0 || !(loadFactor > 0) || concurrencyLevel <= 0)
      throw new IllegalArgumentException();
    return (long)(1.0 + Math.max(capacity, concurrencyLevel) / loadFactor);
  }
}
