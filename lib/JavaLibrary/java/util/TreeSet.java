package java.util;

import java.io.Serializable;
import mincc.Machine;

/** A sorted set that is the keys of a {@link TreeMap}. */
public class TreeSet<E> extends TreeKeySet<E> implements NavigableSet<E>, Cloneable, Serializable {
  public TreeSet() { super(new TreeMap<E, Object>()); }

  public TreeSet(Comparator<? super E> comparator) { super(new TreeMap<E, Object>(comparator)); }

  public TreeSet(Collection<? extends E> elements) {
    this();
    addAll(elements);
  }

  public TreeSet(SortedSet<E> elements) {
    this(elements.comparator());
    addAll(elements);
  }

  private TreeSet(NavigableMap<E, Object> view) { super(view); }

  public boolean add(E element) { return backing.addKey(element); }

  public boolean addAll(Collection<? extends E> elements) {
    if (!(backing instanceof TreeMap && backing.isEmpty() && elements instanceof SortedSet &&
          Objects.equals(comparator(), ((SortedSet<?>)elements).comparator())))
      return super.addAll(elements);
    buildFrom(elements);
    return !backing.isEmpty();
  }

  // Unlike a map's key set, this need not call a method that returns a copy of the entry.
  public E pollFirst() { return pollNode(backing.getEndNode(false)); }

  public E pollLast() { return pollNode(backing.getEndNode(true)); }

  public Object clone() {
    TreeSet<E> copy = (TreeSet<E>)Machine.copy(this);
    copy.backing = new TreeMap<E, Object>(comparator());
    copy.buildFrom(this);
    return copy;
  }

  NavigableSet<E> createKeySet(NavigableMap<E, Object> view) { return new TreeSet<E>(view); }

  private E pollNode(TreeNode<E, Object> node) {
    if (node == null)
      return null;
    E element = node.key;
    backing.tree.delete(node);
    return element;
  }

  private void buildFrom(Collection<? extends E> sorted) {
    Iterator<? extends E> elements = sorted.iterator();
    backing.tree.build(sorted.size(), () -> new TreeNode<E, Object>(elements.next(), null));
  }
}
