package java.util;

import java.io.Serializable;
import mincc.Machine;

/** A set that is the keys of a {@link HashMap}. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
  HashMap<E, Object> table;

  public HashSet() { table = new HashMap<E, Object>(); }

  public HashSet(int capacity) { table = new HashMap<E, Object>(capacity); }

  public HashSet(int capacity, float loadFactor) {
    table = new HashMap<E, Object>(capacity, loadFactor);
  }

  public HashSet(Collection<? extends E> elements) {
    this(computeCapacity(Math.max(elements.size(), 12)));
    addAll(elements);
  }

  HashSet(HashMap<E, Object> table) { this.table = table; }

  public static <T> HashSet<T> newHashSet(int elements) {
    return new HashSet<T>(computeCapacity(elements));
  }

  public int size() { return table.size(); }

  public boolean isEmpty() { return table.isEmpty(); }

  public boolean contains(Object element) { return table.findNode(element) != null; }

  public boolean add(E element) { return table.findOrAppend(element, null, false) == null; }

  public boolean remove(Object element) {
    HashNode<E, Object> node = table.findNode(element);
    return node != null && table.removeNode(node, true) != null;
  }

  public void clear() { table.clear(); }

  public Iterator<E> iterator() {
    return new HashViews.Cursor<E, Object, E>(table, MapViews.KEYS, false);
  }

  public Spliterator<E> spliterator() { return table.createSpliterator(this, MapViews.KEYS); }

  public Object clone() {
    HashSet<E> copy = (HashSet<E>)Machine.copy(this);
    copy.table = (HashMap<E, Object>)table.clone();
    return copy;
  }

  Iterator<E> createStorageIterator() {
    return new HashViews.Cursor<E, Object, E>(table, MapViews.KEYS, false);
  }

  static int computeCapacity(int elements) { return HashMap.computeCapacity(elements, "elements"); }
}
