package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import mincc.Machine;

/**
 * The legacy predecessor of {@link ArrayList}, with a visible capacity and other exception
 * messages.
 */
public class Vector<E>
    extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
  protected Object[] elementData;
  protected int elementCount;
  protected int capacityIncrement;

  public Vector() { this(10, 0); }

  public Vector(int capacity) { this(capacity, 0); }

  public Vector(int capacity, int increment) {
    if (capacity < 0)
      throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    elementData = new Object[capacity];
    capacityIncrement = increment;
  }

  public Vector(Collection<? extends E> elements) {
    elementData = ArrayList.copyElements(elements);
    elementCount = elementData.length;
  }

  public synchronized int size() { return elementCount; }

  public synchronized boolean isEmpty() { return elementCount == 0; }

  public synchronized int capacity() { return elementData.length; }

  public synchronized void ensureCapacity(int capacity) {
    if (capacity > 0)
      reserve(capacity);
  }

  public synchronized void trimToSize() {
    modCount++;
    elementData = ArrayList.copyToObjectArray(elementData, elementCount);
  }

  public synchronized void setSize(int size) {
    reserve(size);
    for (int i = size; i < elementCount; i++)
      elementData[i] = null;
    elementCount = size;
  }

  public synchronized E get(int index) { return readElement(index); }

  public synchronized E elementAt(int index) {
    checkBelowCount(index);
    return (E)elementData[index];
  }

  public synchronized E firstElement() {
    if (elementCount == 0)
      throw new NoSuchElementException();
    return (E)elementData[0];
  }

  public synchronized E lastElement() {
    if (elementCount == 0)
      throw new NoSuchElementException();
    return (E)elementData[elementCount - 1];
  }

  public synchronized E set(int index, E element) {
    E old = readElement(index);
    elementData[index] = element;
    return old;
  }

  public synchronized void setElementAt(E element, int index) {
    checkBelowCount(index);
    elementData[index] = element;
  }

  public synchronized boolean add(E element) {
    append(element);
    return true;
  }

  public synchronized void addElement(E element) { append(element); }

  public void add(int index, E element) { insertElementAt(element, index); }

  public synchronized void insertElementAt(E element, int index) {
    if (index > elementCount)
      throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
    openGap(index, 1);
    elementData[index] = element;
  }

  public boolean addAll(Collection<? extends E> elements) {
    Object[] added = elements.toArray();
    synchronized (this) { return insert(elementCount, added); }
  }

  public synchronized boolean addAll(int index, Collection<? extends E> elements) {
    if (index < 0 || index > elementCount)
      throw new ArrayIndexOutOfBoundsException(index);
    return insert(index, elements.toArray());
  }

  public synchronized E remove(int index) {
    modCount++;
    E element = readElement(index);
    closeGap(index, index + 1);
    return element;
  }

  public synchronized void removeElementAt(int index) {
    checkBelowCount(index);
    if (index < 0)
      throw new ArrayIndexOutOfBoundsException(index);
    closeGap(index, index + 1);
  }

  public boolean remove(Object element) { return removeElement(element); }

  public synchronized boolean removeElement(Object element) {
    modCount++;
    int index = indexOf(element);
    if (index >= 0)
      removeElementAt(index);
    return index >= 0;
  }

  protected synchronized void removeRange(int from, int to) { closeGap(from, to); }

  public synchronized boolean removeIf(Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    return removeMatches(filter);
  }

  public void clear() { removeAllElements(); }

  public synchronized void removeAllElements() { closeGap(0, elementCount); }

  public boolean contains(Object element) { return indexOf(element, 0) >= 0; }

  public int indexOf(Object element) { return indexOf(element, 0); }

  public synchronized int indexOf(Object element, int from) {
    for (int i = from; i < elementCount; i++)
      if (matches(element, elementData[i]))
        return i;
    return -1;
  }

  public synchronized int lastIndexOf(Object element) {
    return lastIndexOf(element, elementCount - 1);
  }

  public synchronized int lastIndexOf(Object element, int from) {
    if (from >= elementCount)
      throw new IndexOutOfBoundsException(from + " >= " + elementCount);
    for (int i = from; i >= 0; i--)
      if (matches(element, elementData[i]))
        return i;
    return -1;
  }

  public synchronized void copyInto(Object[] array) {
    System.arraycopy(elementData, 0, array, 0, elementCount);
  }

  public synchronized Object[] toArray() {
    return ArrayList.copyToObjectArray(elementData, elementCount);
  }

  public synchronized<T> T[] toArray(T[] array) {
    return ArrayList.copyInto(array, elementData, elementCount);
  }

  public synchronized void sort(Comparator<? super E> comparator) {
    int version = modCount;
    TimSort.sort(elementData, 0, elementCount, comparator);
    checkUnchangedSince(version);
    modCount++;
  }

  public synchronized void forEach(Consumer<? super E> action) {
    new IndexCursor.OfArray<E>(this, 0).forEachRemaining(action);
  }

  public synchronized void replaceAll(UnaryOperator<E> operator) {
    Objects.requireNonNull(operator);
    int version = modCount;
    Object[] elements = elementData;
    for (int i = 0; i < elementCount && modCount == version; i++)
      elements[i] = operator.apply((E)elements[i]);
    checkUnchangedSince(version);
    modCount++;
  }

  public synchronized Iterator<E> iterator() { return new IndexCursor.OfArray<E>(this, 0); }

  public synchronized ListIterator<E> listIterator() { return new IndexCursor.OfArray<E>(this, 0); }

  public synchronized ListIterator<E> listIterator(int index) {
    if (index < 0 || index > elementCount)
      throw new IndexOutOfBoundsException("Index: " + index);
    return new IndexCursor.OfArray<E>(this, index);
  }

  public Spliterator<E> spliterator() {
    return new IndexSpliterator<E>(Spliterator.ORDERED) {
      private Object[] elements;
      private int version;

      int bind() {
        synchronized (Vector.this) {
          elements = elementData;
          version = modCount;
          return elementCount;
        }
      }

      E getElement(int index) { return (E)elements[index]; }

      void checkUnmodified() { checkUnchangedSince(version); }
    };
  }

  public Enumeration<E> elements() {
    return new Enumeration<E>() {
      private int position;

      public boolean hasMoreElements() { return position < elementCount; }

      public E nextElement() {
        synchronized (Vector.this) {
          if (position >= elementCount)
            throw new NoSuchElementException("Vector Enumeration");
          return (E)elementData[position++];
        }
      }
    };
  }

  public synchronized boolean containsAll(Collection<?> elements) {
    return super.containsAll(elements);
  }

  public synchronized boolean removeAll(Collection<?> elements) {
    return super.removeAll(elements);
  }

  public synchronized boolean retainAll(Collection<?> elements) {
    return super.retainAll(elements);
  }

  public synchronized boolean equals(Object other) { return super.equals(other); }

  public synchronized int hashCode() { return super.hashCode(); }

  public synchronized String toString() { return super.toString(); }

  public synchronized List<E> subList(int from, int to) {
    return SynchronizedCollection.guardView(super.subList(from, to), this);
  }

  public synchronized Object clone() {
    Vector<E> copy = (Vector<E>)Machine.copy(this);
    copy.elementData = ArrayList.copyToObjectArray(elementData, elementCount);
    copy.modCount = 0;
    return copy;
  }

  synchronized int getStoredSize() { return elementCount; }

  synchronized E getStoredElement(int index) {
    if (index < 0 || index >= elementCount)
      throw new NoSuchElementException();
    return (E)elementData[index];
  }

  private E readElement(int index) {
    if (index >= elementCount)
      throw new ArrayIndexOutOfBoundsException(index);
    return (E)elementData[index];
  }

  private void checkBelowCount(int index) {
    if (index >= elementCount)
      throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
  }

  private void reserve(int requiredCapacity) {
    modCount++;
    int capacity = elementData.length;
    if (requiredCapacity > capacity)
      elementData = ArrayList.copyToObjectArray(
          elementData, Math.max(requiredCapacity,
                                capacity + (capacityIncrement > 0 ? capacityIncrement : capacity)));
  }

  private void append(E element) {
    reserve(elementCount + 1);
    elementData[elementCount++] = element;
  }

  private void openGap(int index, int width) {
    reserve(elementCount + width);
    System.arraycopy(elementData, index, elementData, index + width, elementCount - index);
    elementCount += width;
  }

  private boolean insert(int index, Object[] elements) {
    openGap(index, elements.length);
    System.arraycopy(elements, 0, elementData, index, elements.length);
    return elements.length != 0;
  }

  private void closeGap(int from, int to) {
    modCount++;
    if (to != elementCount)
      System.arraycopy(elementData, to, elementData, from, elementCount - to);
    for (int i = from; i < to; i++)
      elementData[--elementCount] = null;
  }

  boolean removeMatches(Predicate<? super E> filter) {
    int version = modCount;
    Object[] retained = ArrayList.collectRetained(elementData, 0, elementCount, filter);
    checkUnchangedSince(version);
    if (retained.length == elementCount)
      return false;
    System.arraycopy(retained, 0, elementData, 0, retained.length);
    closeGap(retained.length, elementCount);
    return true;
  }
}
