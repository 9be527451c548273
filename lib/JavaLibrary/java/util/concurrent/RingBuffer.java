package java.util.concurrent;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Predicate;
import mincc.OutOfLine;

/**
 * The storage of the concurrent queues and deques: a circular array that grows and shrinks. The
 * caller of each method holds the buffer's monitor; an iterator acquires it itself.
 *
 * <p>A position is an index that increases towards the back and may overflow. A removal from the
 * interior leaves a null slot until the next resize. That changes the positions, so an iterator
 * identifies an element by its <em>stamp</em>, which also increases towards the back.
 */
final class RingBuffer<E> {
  private static final int INITIAL_LENGTH = 4, MAX_LENGTH = 1 << 30;

  /** An array of at most this length does not shrink. */
  private static final int RETAINED_LENGTH = 4096;

  private Object[] slots = new Object[INITIAL_LENGTH];

  /** Parallel to the slots, or null until a stamp is needed. */
  private long[] stamps;
  private long minStamp, maxStamp;

  /** The elements are at the positions from head until tail. Neither end is a null slot. */
  private int head, tail;
  int count;

  void add(E element, boolean atFront) {
    if (tail - head == slots.length)
      resize(count <= slots.length / 2 ? slots.length : 2 * slots.length);
    int index = getIndex(atFront ? --head : tail++);
    slots[index] = element;
    if (stamps != null)
      stamps[index] = atFront ? --minStamp : ++maxStamp;
    count++;
  }

  /** Returns null if the buffer is empty. */
  E peek(boolean atFront) { return getElement(atFront ? head : tail - 1); }

  E poll(boolean atFront) { return count == 0 ? null : removeAt(atFront ? head : tail - 1); }

  void clear() {
    slots = new Object[INITIAL_LENGTH];
    if (stamps != null)
      stamps = new long[INITIAL_LENGTH];
    head = tail = count = 0;
  }

  boolean contains(Object element) { return find(element, true) != tail; }

  boolean removeOccurrence(Object element, boolean fromFront) {
    int position = find(element, fromFront);
    return position != tail && removeAt(position) != null;
  }

  Object[] toArray() {
    Object[] array = new Object[count];
    for (int position = head, copiedCount = 0; position != tail; position++)
      if (getElement(position) != null)
        array[copiedCount++] = getElement(position);
    return array;
  }

  /** The buffer must not be empty. */
  long getLastStamp() {
    createStamps();
    return getStamp(tail - 1);
  }

  boolean containsStamp(long stamp) { return isStampAt(findStamp(stamp, head), stamp); }

  boolean removeByStamp(long stamp, int likelyPosition) {
    int position = findStamp(stamp, likelyPosition);
    return isStampAt(position, stamp) && removeAt(position) != null;
  }

  private int getIndex(int position) { return position & (slots.length - 1); }

  private E getElement(int position) { return (E)slots[getIndex(position)]; }

  private long getStamp(int position) { return stamps[getIndex(position)]; }

  private boolean isInRange(int position) { return position - head >= 0 && position - tail < 0; }

  private boolean isStampAt(int position, long stamp) {
    return isInRange(position) && getStamp(position) == stamp && getElement(position) != null;
  }

  /** Returns tail if no element equals {@code element}. */
  private int find(Object element, boolean fromFront) {
    int step = fromFront ? 1 : -1;
    for (int position = fromFront ? head : tail - 1; element != null && isInRange(position);
         position += step) {
      E candidate = getElement(position);
      if (candidate != null && element.equals(candidate))
        return position;
    }
    return tail;
  }

  /** Returns the first position whose stamp is at least {@code stamp}, or tail. */
  private int findStamp(long stamp, int likelyPosition) {
    if (isStampAt(likelyPosition, stamp))
      return likelyPosition;
    int low = head;
    for (int high = tail; low != high;) {
      int middle = low + (high - low) / 2;
      if (getStamp(middle) < stamp)
        low = middle + 1;
      else
        high = middle;
    }
    return low;
  }

  private E removeAt(int position) {
    E element = getElement(position);
    if (element == null)
      return null;
    slots[getIndex(position)] = null;
    count--;
    if (position == head)
      head++;
    else if (position == tail - 1)
      tail--;
    if (tail - head != count || slots.length > RETAINED_LENGTH && count < slots.length / 8)
      reclaimSlots();
    return element;
  }

  @OutOfLine
  private void reclaimSlots() {
    while (head != tail && getElement(head) == null)
      head++;
    while (head != tail && getElement(tail - 1) == null)
      tail--;
    if (count < slots.length / 8 && (slots.length > RETAINED_LENGTH || tail - head > 2 * count))
      resize(slots.length / 2);
  }

  @OutOfLine
  private void resize(int length) {
    if (count == MAX_LENGTH)
      throw new OutOfMemoryError();
    Object[] newSlots = new Object[length < 0 ? MAX_LENGTH : length];
    long[] newStamps = stamps == null ? null : new long[newSlots.length];
    for (int position = head, index = 0; position != tail; position++) {
      if (getElement(position) == null)
        continue;
      if (stamps != null)
        newStamps[index] = getStamp(position);
      newSlots[index++] = getElement(position);
    }
    slots = newSlots;
    stamps = newStamps;
    head = 0;
    tail = count;
  }

  private void createStamps() {
    if (stamps != null)
      return;
    stamps = new long[slots.length];
    for (int position = head; position != tail; position++)
      stamps[getIndex(position)] = ++maxStamp;
  }

  /** A weakly consistent iterator. It reads one element ahead, so that hasNext stays true. */
  static class Cursor<E> implements Iterator<E> {
    private final RingBuffer<E> buffer;
    private final int step;
    private E nextElement;
    private int nextPosition, returnedPosition;
    private long nextStamp, returnedStamp;
    private boolean isRemovable;

    Cursor(RingBuffer<E> buffer, boolean fromFront) {
      this.buffer = buffer;
      step = fromFront ? 1 : -1;
      synchronized (buffer) {
        buffer.createStamps();
        advanceFrom(fromFront ? buffer.head : buffer.tail - 1);
      }
    }

    private void advanceFrom(int position) {
      while (buffer.isInRange(position) && buffer.getElement(position) == null)
        position += step;
      nextElement = buffer.isInRange(position) ? buffer.getElement(position) : null;
      nextPosition = position;
      nextStamp = buffer.getStamp(position);
    }

    public final boolean hasNext() { return nextElement != null; }

    public final E next() {
      E element = nextElement;
      if (element == null)
        throw new NoSuchElementException();
      returnedStamp = nextStamp;
      isRemovable = true;
      synchronized (buffer) {
        int position = returnedPosition = buffer.findStamp(nextStamp, nextPosition);
        advanceFrom(step < 0 || buffer.isStampAt(position, nextStamp) ? position + step : position);
      }
      return element;
    }

    public final void remove() {
      if (!isRemovable)
        throw new IllegalStateException();
      isRemovable = false;
      removeReturned();
    }

    /** Returns false if the element has already been removed. */
    boolean removeReturned() {
      synchronized (buffer) { return buffer.removeByStamp(returnedStamp, returnedPosition); }
    }

    final boolean removeMatches(Predicate<? super E> filter) {
      Objects.requireNonNull(filter);
      boolean isChanged = false;
      while (hasNext())
        isChanged |= filter.test(next()) && removeReturned();
      return isChanged;
    }
  }
}
