package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import mincc.Machine;

/** A circular doubly linked list with a sentinel node. */
public class LinkedList<E>
    extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
  static final class Node<E> {
    E element;
    Node<E> previous;
    Node<E> next;
  }

  private Node<E> sentinel = createSentinel();
  private int count;

  public LinkedList() {}

  public LinkedList(Collection<? extends E> elements) { addAll(elements); }

  // All else is written in terms of these, which the reversed view overrides.

  Node<E> getAdjacentNode(Node<E> node, boolean isSuccessor) {
    return isSuccessor ? node.next : node.previous;
  }

  int getNodeCount() { return count; }

  void insertAdjacent(Node<E> adjacent, boolean isSuccessor, E element) {
    Node<E> node = new Node<E>();
    node.element = element;
    node.previous = isSuccessor ? adjacent : adjacent.previous;
    node.next = node.previous.next;
    node.previous.next = node;
    node.next.previous = node;
    count++;
    modCount++;
  }

  E removeNode(Node<E> node) {
    node.previous.next = node.next;
    node.next.previous = node.previous;
    count--;
    modCount++;
    // A dead node in the old generation would otherwise keep its adjacent nodes alive.
    node.previous = node.next = null;
    E element = node.element;
    node.element = null;
    return element;
  }

  public int size() { return getNodeCount(); }

  public E get(int index) { return getNode(index).element; }

  public E set(int index, E element) {
    Node<E> node = getNode(index);
    E old = node.element;
    node.element = element;
    return old;
  }

  public boolean add(E element) {
    insertAdjacent(sentinel, false, element);
    return true;
  }

  public void add(int index, E element) {
    insertAdjacent(getNodeOrSentinel(index), false, element);
  }

  public boolean addAll(Collection<? extends E> elements) {
    return addAll(getNodeCount(), elements);
  }

  public boolean addAll(int index, Collection<? extends E> elements) {
    Node<E> successor = getNodeOrSentinel(index);
    Object[] added = elements.toArray();
    for (Object element : added)
      insertAdjacent(successor, false, (E)element);
    return added.length != 0;
  }

  public E remove(int index) { return removeNode(getNode(index)); }

  public boolean remove(Object element) { return removeMatch(element, true); }

  public boolean removeFirstOccurrence(Object element) { return remove(element); }

  public boolean removeLastOccurrence(Object element) { return removeMatch(element, false); }

  public boolean contains(Object element) { return indexOf(element) >= 0; }

  public int indexOf(Object element) { return findIndex(element, true); }

  public int lastIndexOf(Object element) { return findIndex(element, false); }

  public void clear() {
    sentinel.previous = sentinel.next = sentinel;
    count = 0;
    modCount++;
  }

  public void addFirst(E element) { insertAdjacent(sentinel, true, element); }

  public void addLast(E element) { insertAdjacent(sentinel, false, element); }

  public void push(E element) { addFirst(element); }

  public boolean offer(E element) { return add(element); }

  public boolean offerFirst(E element) {
    addFirst(element);
    return true;
  }

  public boolean offerLast(E element) {
    addLast(element);
    return true;
  }

  public E getFirst() { return getEndNode(true).element; }

  public E getLast() { return getEndNode(false).element; }

  public E element() { return getFirst(); }

  public E peek() { return getAdjacentNode(sentinel, true).element; }

  public E peekFirst() { return getAdjacentNode(sentinel, true).element; }

  public E peekLast() { return getAdjacentNode(sentinel, false).element; }

  public E removeFirst() { return removeNode(getEndNode(true)); }

  public E removeLast() { return removeNode(getEndNode(false)); }

  public E remove() { return removeFirst(); }

  public E pop() { return removeFirst(); }

  public E poll() {
    return getNodeCount() == 0 ? null : removeNode(getAdjacentNode(sentinel, true));
  }

  public E pollFirst() {
    return getNodeCount() == 0 ? null : removeNode(getAdjacentNode(sentinel, true));
  }

  public E pollLast() {
    return getNodeCount() == 0 ? null : removeNode(getAdjacentNode(sentinel, false));
  }

  public ListIterator<E> listIterator(int index) {
    return new Cursor(getNodeOrSentinel(index), index);
  }

  public Iterator<E> descendingIterator() {
    return new ReversedList.Cursor<E>(this, new Cursor(sentinel, getNodeCount()));
  }

  public Spliterator<E> spliterator() {
    return new FailFastSpliterator<E>(Spliterator.ORDERED | IndexSpliterator.EXACTLY_SIZED) {
      FailFastSpliterator.Cursor<E> createIterator() { return createStorageIterator(); }

      long countElements() { return getNodeCount(); }
    };
  }

  public LinkedList<E> reversed() { return new Reversed<E>(this); }

  public Object clone() {
    LinkedList<E> copy = (LinkedList<E>)Machine.copy(this);
    copy.sentinel = createSentinel();
    copy.count = 0;
    for (Node<E> node = sentinel.next; node != sentinel; node = node.next)
      copy.add(node.element);
    return copy;
  }

  FailFastSpliterator.Cursor<E> createStorageIterator() {
    return new Cursor(getAdjacentNode(sentinel, true), 0);
  }

  private static <E> Node<E> createSentinel() {
    Node<E> node = new Node<E>();
    node.previous = node.next = node;
    return node;
  }

  private Node<E> getEndNode(boolean first) {
    if (getNodeCount() == 0)
      throw new NoSuchElementException();
    return getAdjacentNode(sentinel, first);
  }

  private Node<E> getNode(int index) {
    if (index == getNodeCount())
      throw createIndexException(index, index);
    return getNodeOrSentinel(index);
  }

  private Node<E> getNodeOrSentinel(int index) {
    int size = getNodeCount();
    checkPosition(index, size);
    Node<E> node = sentinel;
    if (index < size / 2) {
      for (int i = 0; i <= index; i++)
        node = getAdjacentNode(node, true);
    } else {
      for (int i = size; i > index; i--)
        node = getAdjacentNode(node, false);
    }
    return node;
  }

  private int findIndex(Object element, boolean forward) {
    int distance = 0;
    for (Node<E> node = getAdjacentNode(sentinel, forward); node != sentinel;
         node = getAdjacentNode(node, forward)) {
      if (matches(element, node.element))
        return forward ? distance : getNodeCount() - 1 - distance;
      distance++;
    }
    return -1;
  }

  private boolean removeMatch(Object element, boolean forward) {
    for (Node<E> node = getAdjacentNode(sentinel, forward); node != sentinel;
         node = getAdjacentNode(node, forward)) {
      if (matches(element, node.element)) {
        removeNode(node);
        return true;
      }
    }
    return false;
  }

  private final class Cursor implements ListIterator<E>, FailFastSpliterator.Cursor<E> {
    private Node<E> nextNode;
    private Node<E> lastReturned;
    private int position;
    private int version = getModCount();

    Cursor(Node<E> nextNode, int position) {
      this.nextNode = nextNode;
      this.position = position;
    }

    public boolean hasNext() { return position < getNodeCount(); }

    public boolean hasPrevious() { return position > 0; }

    public int nextIndex() { return position; }

    public int previousIndex() { return position - 1; }

    public E next() {
      checkUnchangedSince(version);
      if (!hasNext())
        throw new NoSuchElementException();
      lastReturned = nextNode;
      nextNode = getAdjacentNode(nextNode, true);
      position++;
      return lastReturned.element;
    }

    public E previous() {
      checkUnchangedSince(version);
      if (!hasPrevious())
        throw new NoSuchElementException();
      lastReturned = nextNode = getAdjacentNode(nextNode, false);
      position--;
      return lastReturned.element;
    }

    public void remove() {
      checkUnchangedSince(version);
      if (lastReturned == null)
        throw new IllegalStateException();
      if (nextNode == lastReturned)
        nextNode = getAdjacentNode(nextNode, true);
      else
        position--;
      removeNode(lastReturned);
      lastReturned = null;
      version++;
    }

    public void forEachRemaining(Consumer<? super E> action) {
      Objects.requireNonNull(action);
      while (hasNext())
        action.accept(next());
      checkUnmodified();
    }

    public void checkUnmodified() { checkUnchangedSince(version); }

    public void visitUnchecked(Consumer<? super E> action) {
      // A node that the action has removed has no successor.
      for (int end = getNodeCount(); position < end && nextNode != null && nextNode != sentinel;
           position++) {
        E element = nextNode.element;
        nextNode = getAdjacentNode(nextNode, true);
        action.accept(element);
      }
    }

    public void set(E element) {
      if (lastReturned == null)
        throw new IllegalStateException();
      checkUnchangedSince(version);
      lastReturned.element = element;
    }

    public void add(E element) {
      checkUnchangedSince(version);
      insertAdjacent(nextNode, false, element);
      lastReturned = null;
      position++;
      version++;
    }
  }

  private static final class Reversed<E> extends LinkedList<E> {
    private final LinkedList<E> forward;
    /** Provides the exceptions and the evaluation order common to all reversed list views. */
    private final List<E> asList;

    Reversed(LinkedList<E> forward) {
      this.forward = forward;
      asList = ReversedList.of(forward);
      ((LinkedList<E>)this).sentinel = forward.sentinel;
    }

    Node<E> getAdjacentNode(Node<E> node, boolean isSuccessor) {
      return isSuccessor ? node.previous : node.next;
    }

    int getNodeCount() { return forward.count; }

    int getModCount() { return forward.modCount; }

    void insertAdjacent(Node<E> adjacent, boolean isSuccessor, E element) {
      forward.insertAdjacent(adjacent, !isSuccessor, element);
    }

    E removeNode(Node<E> node) { return forward.removeNode(node); }

    public void clear() { forward.clear(); }

    public E get(int index) { return asList.get(index); }

    public E set(int index, E element) { return asList.set(index, element); }

    public E remove(int index) { return asList.remove(index); }

    public List<E> subList(int from, int to) { return asList.subList(from, to); }

    public boolean removeIf(Predicate<? super E> filter) { return asList.removeIf(filter); }

    public void replaceAll(UnaryOperator<E> operator) { asList.replaceAll(operator); }

    public void sort(Comparator<? super E> comparator) { asList.sort(comparator); }

    public LinkedList<E> reversed() { return forward; }

    public Object clone() { return new LinkedList<E>(this); }
  }
}
