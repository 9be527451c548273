package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap with its least element first. Iteration shows the heap's layout. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
  private final Comparator<? super E> comparator;
  private Object[] heap;
  private int count;
  private int version;

  public PriorityQueue() { this(11, null); }

  public PriorityQueue(int capacity) { this(capacity, null); }

  public PriorityQueue(Comparator<? super E> comparator) { this(11, comparator); }

  public PriorityQueue(int capacity, Comparator<? super E> comparator) {
    if (capacity < 1)
      throw new IllegalArgumentException();
    this.comparator = comparator;
    heap = new Object[capacity];
  }

  public PriorityQueue(Collection<? extends E> elements) {
    if (elements instanceof SortedSet)
      comparator = ((SortedSet<E>)elements).comparator();
    else if (elements instanceof PriorityQueue)
      comparator = ((PriorityQueue<E>)elements).comparator();
    else
      comparator = null;
    heap = ArrayList.copyElements(elements);
    count = heap.length;
    for (Object element : heap)
      Objects.requireNonNull(element);
    if (!(elements instanceof SortedSet || elements instanceof PriorityQueue))
      heapify();
  }

  public PriorityQueue(PriorityQueue<? extends E> elements) {
    this((Collection<? extends E>) elements);
  }

  public PriorityQueue(SortedSet<? extends E> elements) {
    this((Collection<? extends E>) elements);
  }

  public Comparator<? super E> comparator() { return comparator; }

  public int size() { return count; }

  public E peek() { return count == 0 ? null : (E)heap[0]; }

  public boolean add(E element) { return offer(element); }

  public boolean offer(E element) {
    Objects.requireNonNull(element);
    version++;
    if (count == heap.length)
      heap = ArrayList.copyToObjectArray(heap, count + (count >> 1) + 8);
    // Even the first element, which is compared with no other, must be Comparable.
    siftUp(count, comparator == null ? (Comparable<?>)element : element);
    count++;
    return true;
  }

  public E poll() {
    if (count == 0)
      return null;
    E least = (E)heap[0];
    Object last = removeLastElement();
    if (count > 0)
      siftDown(0, last);
    return least;
  }

  public boolean contains(Object element) { return find(element) >= 0; }

  public boolean remove(Object element) {
    int index = find(element);
    if (index >= 0)
      removeAt(index);
    return index >= 0;
  }

  public boolean removeIf(Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    return removeMatches(filter);
  }

  public void clear() {
    version++;
    while (count > 0)
      heap[--count] = null;
  }

  public void forEach(Consumer<? super E> action) {
    Objects.requireNonNull(action);
    int expectedVersion = version;
    Object[] slots = heap;
    for (int i = 0, size = count; i < size; i++)
      action.accept((E)slots[i]);
    checkUnchangedSince(expectedVersion);
  }

  public final Spliterator<E> spliterator() {
    return new IndexSpliterator<E>(Spliterator.NONNULL) {
      private int expectedVersion;

      int bind() {
        expectedVersion = version;
        return count;
      }

      E getElement(int index) {
        if (index >= count)
          throw new ConcurrentModificationException();
        return (E)heap[index];
      }

      void checkUnmodified() { checkUnchangedSince(expectedVersion); }

      /** Like the iterator, this checks before an element and not after it. */
public boolean tryAdvance(Consumer<? super E> action) {
  if (estimateSize() > 0)
    checkUnmodified();
  return advanceUnchecked(action);
}
    };
  }

  public Iterator<E> iterator() { return new Cursor(); }

  Iterator<E> createStorageIterator() { return new Cursor(); }

  private int find(Object element) {
    for (int i = 0; i < count; i++)
      if (matches(element, heap[i]))
        return i;
    return -1;
  }

  private void checkUnchangedSince(int expectedVersion) {
    if (version != expectedVersion)
      throw new ConcurrentModificationException();
  }

  private Object removeLastElement() {
    version++;
    Object last = heap[--count];
    heap[count] = null;
    return last;
  }

  /** Sifts {@code element} up from the empty {@code slot}, and returns its final index. */
  private int siftUp(int slot, Object element) {
    Object[] slots = heap;
    while (slot > 0 &&
           NaturalOrderComparator.compare(comparator, element, slots[(slot - 1) >> 1]) < 0) {
      slots[slot] = slots[(slot - 1) >> 1];
      slot = (slot - 1) >> 1;
    }
    slots[slot] = element;
    return slot;
  }

  /** Sifts {@code element} down from the empty {@code slot}, and returns its final index. */
  private int siftDown(int slot, Object element) {
    Object[] slots = heap;
    int size = count;
    while (slot < size >> 1) {
      int child = 2 * slot + 1;
      if (child + 1 < size &&
          NaturalOrderComparator.compare(comparator, slots[child], slots[child + 1]) > 0)
        child++;
      if (NaturalOrderComparator.compare(comparator, element, slots[child]) <= 0)
        break;
      slots[slot] = slots[child];
      slot = child;
    }
    slots[slot] = element;
    return slot;
  }

  private void heapify() {
    for (int slot = count / 2 - 1; slot >= 0; slot--)
      siftDown(slot, heap[slot]);
  }

  /** Returns the last element if it has moved to a slot before the one removed, or else null. */
  private Object removeAt(int slot) {
    Object last = removeLastElement();
    return slot < count && siftDown(slot, last) == slot && siftUp(slot, last) < slot ? last : null;
  }

  boolean removeMatches(Predicate<? super E> filter) {
    int expectedVersion = ++version;
    Object[] retained = ArrayList.collectRetained(heap, 0, count, filter);
    checkUnchangedSince(expectedVersion);
    if (retained.length == count)
      return false;
    heap = retained;
    count = retained.length;
    heapify();
    return true;
  }

  private final class Cursor implements Iterator<E> {
    /** Elements that a removal moved behind the cursor. They are returned at the end. */
    private Object[] deferred = {};
    private int deferredCount;
    private int deferredIndex;
    private int position;
    private Object lastReturned;
    private int expectedVersion = version;

    public boolean hasNext() { return position < count || deferredIndex < deferredCount; }

    public E next() {
      checkUnchangedSince(expectedVersion);
      if (!hasNext())
        throw new NoSuchElementException();
      lastReturned = position < count ? heap[position++] : deferred[deferredIndex++];
      return (E)lastReturned;
    }

    public void remove() {
      checkUnchangedSince(expectedVersion);
      if (lastReturned == null)
        throw new IllegalStateException();
      if (deferredIndex > 0) {
        int slot = 0;
        while (heap[slot] != lastReturned)
          slot++;
        removeAt(slot);
      } else {
        deferElement(removeAt(position - 1));
      }
      lastReturned = null;
      expectedVersion = version;
    }

    private void deferElement(Object moved) {
      if (moved == null) {
        position--;
        return;
      }
      if (deferredCount == deferred.length)
        deferred = ArrayList.copyToObjectArray(deferred, 2 * deferredCount + 4);
      deferred[deferredCount++] = moved;
    }
  }
}
