package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import mincc.Machine;

/** A map whose keys are equal only to themselves. Their order is arbitrary, as on the JDK. */
public class IdentityHashMap<K, V>
    extends AbstractMap<K, V> implements Map<K, V>, Serializable, Cloneable {
  private record Identity(Object key) {
    public boolean equals(Object other) {
      return other instanceof Identity that && key == that.key;
    }

    public int hashCode() { return System.identityHashCode(key); }
  }

  private static final class IdentityEntry<K, V> extends KeyValueEntry<K, V> {
    IdentityEntry(K key, V value) { super(key, value); }

    public boolean equals(Object other) {
      return other instanceof Map.Entry < ?,
          ? > that && key == that.getKey() && value == that.getValue();
    }

    public int hashCode() { return System.identityHashCode(key) ^ System.identityHashCode(value); }
  }

  private HashMap<Identity, Map.Entry<K, V>> entries = new HashMap<Identity, Map.Entry<K, V>>();

  public IdentityHashMap() {}

  public IdentityHashMap(int expectedSize) {
    if (expectedSize < 0)
      throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
  }

  public IdentityHashMap(Map<? extends K, ? extends V> other) { putAll(other); }

  public int size() { return entries.size(); }

  public boolean containsKey(Object key) { return entries.containsKey(new Identity(key)); }

  public boolean containsValue(Object value) {
    for (Map.Entry<K, V> entry : entries.values())
      if (entry.getValue() == value)
        return true;
    return false;
  }

  public V get(Object key) { return getValueOrNull(entries.get(new Identity(key))); }

  public V put(K key, V value) {
    Map.Entry<K, V> entry =
        entries.putIfAbsent(new Identity(key), new IdentityEntry<K, V>(key, value));
    return entry == null ? null : entry.setValue(value);
  }

  public V remove(Object key) { return getValueOrNull(entries.remove(new Identity(key))); }

  public boolean remove(Object key, Object value) {
    return findMapping(key, value) != null && entries.remove(new Identity(key)) != null;
  }

  public boolean replace(K key, V expected, V value) {
    Map.Entry<K, V> entry = findMapping(key, expected);
    if (entry != null)
      entry.setValue(value);
    return entry != null;
  }

  public void clear() { entries.clear(); }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    entries.values().forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
  }

  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    entries.values().forEach(
        entry -> entry.setValue(function.apply(entry.getKey(), entry.getValue())));
  }

  public Set<K> keySet() {
    return new MapViews.IndexedKeys<K, V>(this) {
      public boolean removeAll(Collection<?> keys) {
        Objects.requireNonNull(keys);
        return removeMatches(key -> keys.contains(key));
      }

      public int hashCode() { return entries.keySet().hashCode(); }

      public Spliterator<K> spliterator() {
        return IdentityHashMap.this.<K>createSpliterator(MapViews.KEYS);
      }
    };
  }

  Collection<V> createValueView() {
    return new MapViews.Values<K, V>(this) {
      public boolean remove(Object value) {
        for (Iterator<V> cursor = iterator(); cursor.hasNext();) {
          if (cursor.next() == value) {
            cursor.remove();
            return true;
          }
        }
        return false;
      }

      public Spliterator<V> spliterator() {
        return IdentityHashMap.this.<V>createSpliterator(MapViews.VALUES);
      }
    };
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this) {
      Map.Entry<K, V> findEntryByKey(Object key) { return entries.get(new Identity(key)); }

      void removeEntry(Map.Entry<K, V> entry) { entries.remove(new Identity(entry.getKey())); }

      boolean areEqualValues(Object stored, Object expected) { return stored == expected; }

      public boolean removeAll(Collection<?> removed) {
        Objects.requireNonNull(removed);
        return removeMatches(entry -> removed.contains(entry));
      }

      public Spliterator<Map.Entry<K, V>> spliterator() {
        return IdentityHashMap.this.<Map.Entry<K, V>>createSpliterator(MapViews.ENTRIES);
      }

      public Iterator<Map.Entry<K, V>> iterator() { return entries.values().iterator(); }
    };
  }

  public boolean equals(Object other) {
    return other == this || other instanceof Map < ?,
        ? > that && entrySet().equals(that.entrySet());
  }

  public Object clone() {
    IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>)Machine.copy(this);
    copy.resetViews();
    copy.entries = (HashMap<Identity, Map.Entry<K, V>>)entries.clone();
    copy.entries.replaceAll(
        (identity, entry) -> new IdentityEntry<K, V>(entry.getKey(), entry.getValue()));
    return copy;
  }

  private <T> Spliterator<T> createSpliterator(int viewKind) {
    return new HashSpliterator<T>(entries, viewKind) {
      T getElement(HashNode<?, ?> node) {
        return MapViews.<T>project((KeyValueEntry<?, ?>)node.value, viewKind);
      }
    };
  }

  private Map.Entry<K, V> findMapping(Object key, Object value) {
    Map.Entry<K, V> entry = entries.get(new Identity(key));
    return entry != null && entry.getValue() == value ? entry : null;
  }

  private V getValueOrNull(Map.Entry<K, V> entry) {
    return entry == null ? null : entry.getValue();
  }
}
