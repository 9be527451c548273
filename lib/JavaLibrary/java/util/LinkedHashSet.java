package java.util;

import java.io.Serializable;

/** A hash set that iterates in order of insertion. */
public class LinkedHashSet<E>
    extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
  public LinkedHashSet() { this(16); }

  public LinkedHashSet(int capacity) { this(capacity, 0.75f); }

  public LinkedHashSet(int capacity, float loadFactor) {
    super(new LinkedHashMap<E, Object>(capacity, loadFactor));
  }

  public LinkedHashSet(Collection<? extends E> elements) {
    this(computeCapacity(Math.max(elements.size(), 12)));
    addAll(elements);
  }

  public static <T> LinkedHashSet<T> newLinkedHashSet(int elements) {
    return new LinkedHashSet<T>(computeCapacity(elements));
  }

  public void addFirst(E element) { ((LinkedHashMap<E, Object>)table).putFirst(element, null); }

  public void addLast(E element) { ((LinkedHashMap<E, Object>)table).putLast(element, null); }

  public E getFirst() { return getEndNode(false).key; }

  public E getLast() { return getEndNode(true).key; }

  public E removeFirst() { return table.removeNode(getEndNode(false), true).key; }

  public E removeLast() { return table.removeNode(getEndNode(true), true).key; }

  public SequencedSet<E> reversed() { return new Reversed<E>(this); }

  private HashNode<E, Object> getEndNode(boolean last) {
    return AbstractQueue.requireElement(table.getNextNode(null, last));
  }

  private static final class Reversed<E> extends AbstractSet<E> implements SequencedSet<E> {
    private final LinkedHashSet<E> forward;

    Reversed(LinkedHashSet<E> forward) { this.forward = forward; }

    public int size() { return forward.size(); }

    public boolean contains(Object element) { return forward.contains(element); }

    public boolean remove(Object element) { return forward.remove(element); }

    public Spliterator<E> spliterator() {
      return forward.table.createSpliterator(this, MapViews.KEYS);
    }

    public boolean add(E element) { return forward.add(element); }

    public void addFirst(E element) { forward.addLast(element); }

    public void addLast(E element) { forward.addFirst(element); }

    public SequencedSet<E> reversed() { return forward; }

    public Iterator<E> iterator() {
      return new HashViews.Cursor<E, Object, E>(forward.table, MapViews.KEYS, true);
    }
  }
}
