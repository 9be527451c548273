package java.util;

import java.util.function.Consumer;
import mincc.ShownAs;

/** The views of a {@link HashMap} or {@link LinkedHashMap}, which traverse its nodes directly. */
final class HashViews {
  private HashViews() {}

  @ShownAs("java.util.HashMap$KeySet")
  static class Keys<K, V> extends AbstractSet<K> {
    private final HashMap<K, V> map;
    private final boolean backward;

    Keys(HashMap<K, V> map, boolean backward) {
      this.map = map;
      this.backward = backward;
    }

    public int size() { return map.count; }

    public void clear() { map.clear(); }

    public boolean contains(Object key) { return map.containsKey(key); }

    public boolean remove(Object key) {
      HashNode<K, V> node = map.findNode(key);
      return node != null && map.removeNode(node, true) != null;
    }

    public Iterator<K> iterator() { return new Cursor<K, V, K>(map, MapViews.KEYS, backward); }

    public Spliterator<K> spliterator() { return map.createSpliterator(this, MapViews.KEYS); }

    public void forEach(Consumer<? super K> action) {
      Objects.requireNonNull(action);
      map.visitNodes(backward, node -> action.accept(node.key));
    }
  }

  @ShownAs("java.util.HashMap$Values")
  static class ValueView<K, V> extends AbstractCollection<V> {
    private final HashMap<K, V> map;
    private final boolean backward;

    ValueView(HashMap<K, V> map, boolean backward) {
      this.map = map;
      this.backward = backward;
    }

    public int size() { return map.count; }

    public void clear() { map.clear(); }

    public boolean contains(Object value) { return map.containsValue(value); }

    public Iterator<V> iterator() { return new Cursor<K, V, V>(map, MapViews.VALUES, backward); }

    public Spliterator<V> spliterator() { return map.createSpliterator(this, MapViews.VALUES); }

    public void forEach(Consumer<? super V> action) {
      Objects.requireNonNull(action);
      map.visitNodes(backward, node -> action.accept(node.value));
    }
  }

  @ShownAs("java.util.HashMap$EntrySet")
  static class Entries<K, V> extends MapViews.Entries<K, V> {
    private final HashMap<K, V> table;
    private final boolean backward;

    Entries(HashMap<K, V> table, boolean backward) {
      super(table);
      this.table = table;
      this.backward = backward;
    }

    Map.Entry<K, V> findEntryByKey(Object key) { return table.findNode(key); }

    void removeEntry(Map.Entry<K, V> entry) { table.removeNode((HashNode<K, V>)entry, true); }

    public int size() { return table.count; }

    public Iterator<Map.Entry<K, V>> iterator() {
      return new Cursor<K, V, Map.Entry<K, V>>(table, MapViews.ENTRIES, backward);
    }

    public Spliterator<Map.Entry<K, V>> spliterator() {
      return table.createSpliterator(this, MapViews.ENTRIES);
    }

    public void forEach(Consumer<? super Map.Entry<K, V>> action) {
      Objects.requireNonNull(action);
      table.visitNodes(backward, node -> action.accept(node));
    }
  }

  static final class Cursor<K, V, T> implements Iterator<T> {
    private final HashMap<K, V> map;
    private final int viewKind;
    private final boolean backward;
    private int version;
    private HashNode<K, V> nextNode;
    private HashNode<K, V> lastReturned;

    Cursor(HashMap<K, V> map, int viewKind, boolean backward) {
      this.map = map;
      this.viewKind = viewKind;
      this.backward = backward;
      version = map.version;
      nextNode = map.getNextNode(null, backward);
    }

    public boolean hasNext() { return nextNode != null; }

    public T next() {
      map.checkUnchangedSince(version);
      if (nextNode == null)
        throw new NoSuchElementException();
      lastReturned = nextNode;
      nextNode = map.getNextNode(nextNode, backward);
      return MapViews.<T>project(lastReturned, viewKind);
    }

    public void remove() {
      if (lastReturned == null)
        throw new IllegalStateException();
      map.checkUnchangedSince(version);
      map.removeNode(lastReturned, false);
      lastReturned = null;
      version = map.version;
    }
  }
}
