package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import mincc.Machine;

/**
 * A deque in a circular array, of which at least one slot is always empty.
 *
 * <p>Its iterators detect a modification only by reading an empty slot. The capacities match the
 * JDK's, so that they detect the same modifications.
 */
public class ArrayDeque<E>
    extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
  private Object[] circularBuffer;
  /** The first element's slot, and the empty slot after the last element. */
  private int head;
  private int tail;

  public ArrayDeque() { this(16); }

  public ArrayDeque(int capacity) {
    circularBuffer = new Object[Math.clamp(capacity + 1L, 1, Integer.MAX_VALUE)];
  }

  public ArrayDeque(Collection<? extends E> elements) {
    this(elements.size());
    for (E element : elements)
      addLast(element);
  }

  public int size() { return distance(head, tail); }

  public boolean isEmpty() { return head == tail; }

  public void addFirst(E element) {
    Objects.requireNonNull(element);
    head = previousSlot(head);
    circularBuffer[head] = element;
    if (head == tail)
      grow(1);
  }

  public void addLast(E element) {
    circularBuffer[tail] = Objects.requireNonNull(element);
    tail = nextSlot(tail);
    if (head == tail)
      grow(1);
  }

  public boolean add(E element) {
    addLast(element);
    return true;
  }

  public boolean addAll(Collection<? extends E> elements) {
    int oldSize = size();
    int missingCapacity = oldSize + elements.size() + 1 - circularBuffer.length;
    if (missingCapacity > 0)
      grow(missingCapacity);
    elements.forEach(element -> addLast(element));
    return size() > oldSize;
  }

  public void push(E element) { addFirst(element); }

  public boolean offer(E element) { return offerLast(element); }

  public boolean offerFirst(E element) {
    addFirst(element);
    return true;
  }

  public boolean offerLast(E element) {
    addLast(element);
    return true;
  }

  public E pollFirst() {
    E element = (E)circularBuffer[head];
    if (element != null) {
      circularBuffer[head] = null;
      head = nextSlot(head);
    }
    return element;
  }

  public E pollLast() {
    int last = previousSlot(tail);
    E element = (E)circularBuffer[last];
    if (element != null) {
      circularBuffer[last] = null;
      tail = last;
    }
    return element;
  }

  public E poll() { return pollFirst(); }

  public E removeFirst() { return AbstractQueue.requireElement(pollFirst()); }

  public E removeLast() { return AbstractQueue.requireElement(pollLast()); }

  public E remove() { return removeFirst(); }

  public E pop() { return removeFirst(); }

  public E peekFirst() { return (E)circularBuffer[head]; }

  public E peekLast() { return (E)circularBuffer[previousSlot(tail)]; }

  public E peek() { return peekFirst(); }

  public E getFirst() { return AbstractQueue.requireElement((E)circularBuffer[head]); }

  public E getLast() { return AbstractQueue.requireElement((E)circularBuffer[previousSlot(tail)]); }

  public E element() { return getFirst(); }

  public boolean remove(Object element) { return removeFirstOccurrence(element); }

  public boolean removeFirstOccurrence(Object element) {
    return removeNextOccurrence(new Cursor(true), element);
  }

  public boolean removeLastOccurrence(Object element) {
    return removeNextOccurrence(new Cursor(false), element);
  }

  public boolean removeIf(Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    return removeMatches(filter);
  }

  public void clear() {
    truncate(head);
    head = tail = 0;
  }

  public Iterator<E> iterator() { return new Cursor(true); }

  public Iterator<E> descendingIterator() { return new Cursor(false); }

  public Spliterator<E> spliterator() {
    return new IndexSpliterator<E>(Spliterator.ORDERED | Spliterator.NONNULL) {
      private Object[] slots;
      private int firstSlot;

      int bind() {
        slots = circularBuffer;
        firstSlot = head;
        return distance(head, tail);
      }

      E getElement(int index) {
        int beforeWrap = slots.length - firstSlot;
        return checkOccupied(slots[index < beforeWrap ? firstSlot + index : index - beforeWrap]);
      }
    };
  }

  public void forEach(Consumer<? super E> action) {
    Objects.requireNonNull(action);
    Object[] slots = circularBuffer;
    int end = tail;
    for (int i = head; i != end; i = i + 1 == slots.length ? 0 : i + 1)
      action.accept((E)slots[i]);
    if (end != tail)
      throw new ConcurrentModificationException();
  }

  public ArrayDeque<E> clone() {
    ArrayDeque<E> copy = (ArrayDeque<E>)Machine.copy(this);
    copy.circularBuffer = circularBuffer.clone();
    return copy;
  }

  Iterator<E> createStorageIterator() { return new Cursor(true); }

  private E checkOccupied(Object element) {
    if (element == null)
      throw new ConcurrentModificationException();
    return (E)element;
  }

  private int nextSlot(int slot) { return slot + 1 == circularBuffer.length ? 0 : slot + 1; }

  private int previousSlot(int slot) { return (slot == 0 ? circularBuffer.length : slot) - 1; }

  private int distance(int from, int to) {
    return to >= from ? to - from : to - from + circularBuffer.length;
  }

  /** If the elements wrap around, those at the end of the old array move to the end of the new. */
  private void grow(int missingCapacity) {
    Object[] old = circularBuffer;
    int extra = Math.max(missingCapacity, old.length < 64 ? old.length + 2 : old.length >> 1);
    if (old[head] == null || head < tail) {
      circularBuffer = ArrayList.copyToObjectArray(old, old.length + extra);
      return;
    }
    circularBuffer = new Object[old.length + extra];
    Machine.copyRacyElements(old, 0, circularBuffer, 0, tail);
    Machine.copyRacyElements(old, head, circularBuffer, head + extra, old.length - head);
    head += extra;
  }

  private void truncate(int newTail) {
    while (tail != newTail) {
      tail = previousSlot(tail);
      circularBuffer[tail] = null;
    }
  }

  boolean removeMatches(Predicate<? super E> filter) {
    int end = tail;
    Object[] elements = super.toArray();
    Object[] retained = ArrayList.collectRetained(elements, 0, elements.length, filter);
    if (end != tail)
      throw new ConcurrentModificationException();
    int slot = head;
    for (Object element : retained) {
      circularBuffer[slot] = element;
      slot = nextSlot(slot);
    }
    truncate(slot);
    return retained.length < elements.length;
  }

  /** Deletes {@code slot} by shifting from the nearer end. Returns true if that was the tail. */
  private boolean deleteSlot(int slot) {
    if (distance(head, slot) < distance(slot, tail) - 1) {
      for (; slot != head; slot = previousSlot(slot))
        circularBuffer[slot] = circularBuffer[previousSlot(slot)];
      circularBuffer[head] = null;
      head = nextSlot(head);
      return false;
    }
    tail = previousSlot(tail);
    for (; slot != tail; slot = nextSlot(slot))
      circularBuffer[slot] = circularBuffer[nextSlot(slot)];
    circularBuffer[tail] = null;
    return true;
  }

  private final class Cursor implements Iterator<E> {
    private final boolean forward;
    private int remaining = distance(head, tail);
    private int slot;
    private int lastReturned = -1;

    Cursor(boolean forward) {
      this.forward = forward;
      slot = forward ? head : previousSlot(tail);
    }

    public boolean hasNext() { return remaining > 0; }

    public E next() {
      if (remaining <= 0)
        throw new NoSuchElementException();
      E element = checkOccupied(circularBuffer[slot]);
      lastReturned = slot;
      slot = forward ? nextSlot(slot) : previousSlot(slot);
      remaining--;
      return element;
    }

    public void remove() {
      if (lastReturned < 0)
        throw new IllegalStateException();
      if (deleteSlot(lastReturned) == forward)
        slot = lastReturned;
      lastReturned = -1;
    }

    public void forEachRemaining(Consumer<? super E> action) {
      Objects.requireNonNull(action);
      int end = forward ? tail : head;
      int actualRemaining = forward ? distance(slot, tail) : distance(head, nextSlot(slot));
      if (hasNext() && actualRemaining != remaining)
        throw new ConcurrentModificationException();
      while (hasNext())
        action.accept(next());
      if (end != (forward ? tail : head))
        throw new ConcurrentModificationException();
    }
  }
}
