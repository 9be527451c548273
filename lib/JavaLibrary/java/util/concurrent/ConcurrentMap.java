package java.util.concurrent;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A map that may change while it is being iterated. It holds no null values. Each default method
 * changes it only through the four conditional updates, and retries if one fails.
 */
public interface ConcurrentMap<K, V> extends Map<K, V> {
  V putIfAbsent(K key, V value);

  boolean remove(Object key, Object value);

  boolean replace(K key, V expected, V value);

  V replace(K key, V value);

  default V getOrDefault(Object key, V defaultValue) {
    V value = get(key);
    return value == null ? defaultValue : value;
  }

  default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    forEach((key, value) -> {
      V old = value;
      while (old != null && !replace(key, old, function.apply(key, old)))
        old = get(key);
    });
  }

  default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    Objects.requireNonNull(function);
    V old = get(key);
    if (old != null)
      return old;
    V value = function.apply(key);
    old = value == null ? null : putIfAbsent(key, value);
    return old == null ? value : old;
  }

  default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    return updateUntilStable(key, old -> old == null ? null : function.apply(key, old));
  }

  default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    return updateUntilStable(key, old -> function.apply(key, old));
  }

  default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    Objects.requireNonNull(value);
    return updateUntilStable(key, old -> old == null ? value : function.apply(old, value));
  }

  /** In {@code function}'s argument and result, null stands for no entry. */
  private V updateUntilStable(K key, Function<V, V> function) {
    V old = get(key);
    while (true) {
      V value = function.apply(old);
      if (old == null) {
        if (value == null || (old = putIfAbsent(key, value)) == null)
          return value;
      } else if (value == null ? remove(key, old) : replace(key, old, value)) {
        return value;
      } else {
        old = get(key);
      }
    }
  }
}
