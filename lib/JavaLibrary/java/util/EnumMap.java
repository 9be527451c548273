package java.util;

import java.io.Serializable;
import mincc.Machine;

/** A map in an array that is indexed by its keys' ordinals. Its iterators never fail. */
public class EnumMap<K extends Enum<K>, V>
    extends AbstractMap<K, V> implements Serializable, Cloneable {
  final Class<K> keyType;
  /** Grows on insertion, so that constructing a map does not initialise the enum class. */
  private KeyValueEntry<K, V>[] entries = new KeyValueEntry[8];
  private int count;

  public EnumMap(Class<K> keyType) {
    if (!isEnum(keyType))
      throw new NullPointerException();
    this.keyType = keyType;
  }

  public EnumMap(EnumMap<K, ? extends V> other) {
    this((Map<K, ? extends V>) other);
  }

  public EnumMap(Map<K, ? extends V> other) {
    if (other instanceof EnumMap)
      keyType = ((EnumMap<K, ?>)other).keyType;
    else if (other.isEmpty())
      throw new IllegalArgumentException("Specified map is empty");
    else
      keyType = other.keySet().iterator().next().getDeclaringClass();
    putAll(other);
  }

  public int size() { return count; }

  public boolean containsKey(Object key) { return findMapping(key) != null; }

  public V get(Object key) {
    KeyValueEntry<K, V> entry = findMapping(key);
    return entry == null ? null : entry.value;
  }

  public V put(K key, V value) {
    KeyValueEntry<K, V> entry = findMapping(key);
    if (entry != null)
      return entry.setValue(value);
    if (key.getDeclaringClass() != keyType)
      throw new ClassCastException(key.getClass() + " != " + keyType);
    if (key.ordinal() >= entries.length)
      entries = Arrays.copyOf(entries, 2 * key.ordinal());
    entries[key.ordinal()] = new KeyValueEntry<K, V>(key, value);
    count++;
    return null;
  }

  public V remove(Object key) { return removeMapping(key); }

  public void clear() {
    Arrays.fill(entries, null);
    count = 0;
  }

  public Set<K> keySet() { return new MapViews.IndexedKeys<K, V>(this); }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this) {
      Map.Entry<K, V> findEntryByKey(Object key) { return findMapping(key); }

      void removeEntry(Map.Entry<K, V> entry) { removeMapping(entry.getKey()); }

      public Iterator<Map.Entry<K, V>> iterator() { return new Cursor(); }
    };
  }

  public EnumMap<K, V> clone() {
    EnumMap<K, V> copy = (EnumMap<K, V>)Machine.copy(this);
    copy.resetViews();
    copy.entries = entries.clone();
    for (KeyValueEntry<K, V> entry : entries)
      if (entry != null)
        copy.entries[entry.key.ordinal()] = new KeyValueEntry<K, V>(entry.key, entry.value);
    return copy;
  }

  /** Only a raw type lets a program pass another class. */
  static boolean isEnum(Class<?> type) { return type.getSuperclass() == Enum.class; }

  private V removeMapping(Object key) {
    KeyValueEntry<K, V> entry = findMapping(key);
    if (entry == null)
      return null;
    entries[entry.key.ordinal()] = null;
    count--;
    return entry.value;
  }

  private KeyValueEntry<K, V> findMapping(Object key) {
    if (!(key instanceof Enum<?> constant) || constant.ordinal() >= entries.length)
      return null;
    KeyValueEntry<K, V> entry = entries[constant.ordinal()];
    return entry != null && entry.key == key ? entry : null;
  }

  private final class Cursor implements Iterator<Map.Entry<K, V>> {
    private int position;
    private K lastKey;

    public boolean hasNext() {
      while (position < entries.length && entries[position] == null)
        position++;
      return position < entries.length;
    }

    public Map.Entry<K, V> next() {
      if (!hasNext())
        throw new NoSuchElementException();
      lastKey = entries[position].key;
      return entries[position++];
    }

    public void remove() {
      if (lastKey == null)
        throw new IllegalStateException();
      removeMapping(lastKey);
      lastKey = null;
    }
  }
}
