package java.util;

import java.io.Serializable;

/** A map built on its {@code entrySet}. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
  /** An entry that belongs to no map. */
  public static class SimpleEntry<K, V>
      extends KeyValueEntry<K, V> implements Map.Entry<K, V>, Serializable {
    public SimpleEntry(K key, V value) { super(key, value); }

    public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
      super(entry.getKey(), entry.getValue());
    }
  }

  /** An entry that belongs to no map and cannot change. */
  public static class SimpleImmutableEntry<K, V>
      extends KeyValueEntry<K, V> implements Map.Entry<K, V>, Serializable {
    public SimpleImmutableEntry(K key, V value) { super(key, value); }

    public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
      super(entry.getKey(), entry.getValue());
    }

    public V setValue(V replacement) { throw new UnsupportedOperationException(); }
  }

  private Set<K> keyView;

  /** Cached, because a view of values has identity equality. */
  private Collection<V> valueView;

  protected AbstractMap() {}

  public abstract Set<Map.Entry<K, V>> entrySet();

  public int size() { return entrySet().size(); }

  public boolean isEmpty() { return size() == 0; }

  public boolean containsKey(Object key) {
    return advanceToKey(entrySet().iterator(), key) != null;
  }

  public boolean containsValue(Object value) {
    for (Map.Entry<K, V> entry : entrySet())
      if (AbstractCollection.matches(value, entry.getValue()))
        return true;
    return false;
  }

  public V get(Object key) {
    Map.Entry<K, V> entry = advanceToKey(entrySet().iterator(), key);
    return entry == null ? null : entry.getValue();
  }

  public V put(K key, V value) { throw new UnsupportedOperationException(); }

  public V remove(Object key) {
    Iterator<Map.Entry<K, V>> cursor = entrySet().iterator();
    Map.Entry<K, V> entry = advanceToKey(cursor, key);
    if (entry == null)
      return null;
    V value = entry.getValue();
    cursor.remove();
    return value;
  }

  public void putAll(Map<? extends K, ? extends V> other) {
    for (Map.Entry<K, V> entry : ((Map<K, V>)other).entrySet())
      put(entry.getKey(), entry.getValue());
  }

  public void clear() { entrySet().clear(); }

  public Set<K> keySet() {
    if (keyView == null)
      keyView = new MapViews.Keys<K, V>(this);
    return keyView;
  }

  public Collection<V> values() {
    if (valueView == null)
      valueView = createValueView();
    return valueView;
  }

  Collection<V> createValueView() { return new MapViews.Values<K, V>(this); }

  public boolean equals(Object other) { return haveSameMappings(this, other); }

  public int hashCode() { return hashMappings(this); }

  public String toString() { return describeMappings(this); }

  protected Object clone() throws CloneNotSupportedException {
    AbstractMap<K, V> copy = (AbstractMap<K, V>)super.clone();
    copy.resetViews();
    return copy;
  }

  /** Called on a clone, whose views must not be those of the original. */
  final void resetViews() {
    keyView = null;
    valueView = null;
  }

  static <K, V> boolean haveSameMappings(Map<K, V> map, Object other) {
    if (other == map)
      return true;
    if (!(other instanceof Map<?, ?> that) || that.size() != map.size())
      return false;
    try {
      for (Map.Entry<K, V> entry : map.entrySet()) {
        V value = entry.getValue();
        if (!AbstractCollection.matches(value, that.get(entry.getKey())) ||
            value == null && !that.containsKey(entry.getKey()))
          return false;
      }
      return true;
    } catch (ClassCastException | NullPointerException invalidKey) {
      return false;
    }
  }

  static <K, V> int hashMappings(Map<K, V> map) {
    int hash = 0;
    for (Map.Entry<K, V> entry : map.entrySet())
      hash += entry.hashCode();
    return hash;
  }

  static <K, V> String describeMappings(Map<K, V> map) {
    StringBuilder text = new StringBuilder("{");
    String separator = "";
    for (Map.Entry<K, V> entry : map.entrySet()) {
      Object key = entry.getKey();
      Object value = entry.getValue();
      text.append(separator).append(key == map ? "(this Map)" : key);
      text.append("=").append(value == map ? "(this Map)" : value);
      separator = ", ";
    }
    return text.append("}").toString();
  }

  private Map.Entry<K, V> advanceToKey(Iterator<Map.Entry<K, V>> cursor, Object key) {
    while (cursor.hasNext()) {
      Map.Entry<K, V> entry = cursor.next();
      if (AbstractCollection.matches(key, entry.getKey()))
        return entry;
    }
    return null;
  }
}
