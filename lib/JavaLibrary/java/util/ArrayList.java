package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mincc.Machine;
import mincc.ShownAs;
import mincc.stream.ObjectPipeline;
import mincc.stream.Sources;

/** A list in an array that grows by half when it is full. */
public class ArrayList<E>
    extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
  private static final Object[] EMPTY_ARRAY = {};

  /** Always exactly an Object[], so that no store can fail. Slots past the count hold null. */
  Object[] slots;

  private int count;

  public ArrayList() { slots = EMPTY_ARRAY; }

  public ArrayList(int capacity) {
    if (capacity < 0)
      throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    slots = new Object[capacity];
  }

  public ArrayList(Collection<? extends E> elements) {
    slots = copyElements(elements);
    count = slots.length;
  }

  public int size() { return count; }

  public boolean isEmpty() { return count == 0; }

  public E get(int index) { return (E)slots[Objects.checkIndex(index, count)]; }

  public E getFirst() {
    checkNotEmpty();
    return (E)slots[0];
  }

  public E getLast() {
    checkNotEmpty();
    return (E)slots[count - 1];
  }

  public E set(int index, E element) {
    E old = (E)slots[Objects.checkIndex(index, count)];
    slots[index] = element;
    return old;
  }

  public boolean add(E element) {
    modCount++;
    if (count == slots.length)
      grow(count + 1);
    slots[count++] = element;
    return true;
  }

  public void add(int index, E element) {
    checkPosition(index, count);
    openGap(index, 1);
    slots[index] = element;
  }

  public boolean addAll(Collection<? extends E> elements) {
    return insert(count, elements.toArray());
  }

  public boolean addAll(int index, Collection<? extends E> elements) {
    checkPosition(index, count);
    return insert(index, elements.toArray());
  }

  public E remove(int index) { return removeAt(Objects.checkIndex(index, count)); }

  public E removeFirst() {
    checkNotEmpty();
    return removeAt(0);
  }

  public E removeLast() {
    checkNotEmpty();
    return removeAt(count - 1);
  }

  public boolean remove(Object element) {
    int index = find(element);
    if (index >= 0)
      removeAt(index);
    return index >= 0;
  }

  protected void removeRange(int from, int to) {
    if (from > to)
      throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
    closeGap(from, to);
  }

  public boolean removeIf(Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    return removeMatchesInRange(filter, 0, count);
  }

  public boolean removeAll(Collection<?> elements) {
    return filterRange(elements, false, 0, count);
  }

  public boolean retainAll(Collection<?> elements) { return filterRange(elements, true, 0, count); }

  public void clear() { truncate(0); }

  public boolean contains(Object element) { return indexOf(element) >= 0; }

  public int indexOf(Object element) { return find(element); }

  public int lastIndexOf(Object element) {
    int index = count - 1;
    while (index >= 0 && !matches(element, slots[index]))
      index--;
    return index;
  }

  public void ensureCapacity(int capacity) {
    if (capacity > slots.length && (slots != EMPTY_ARRAY || capacity > 10)) {
      modCount++;
      grow(capacity);
    }
  }

  public void trimToSize() {
    modCount++;
    slots = copyToObjectArray(slots, count);
  }

  public Object clone() {
    ArrayList<E> copy = (ArrayList<E>)Machine.copy(this);
    copy.slots = copyToObjectArray(slots, count);
    copy.modCount = 0;
    return copy;
  }

  public Object[] toArray() { return copyToObjectArray(slots, count); }

  public <T> T[] toArray(T[] array) { return copyInto(array, slots, count); }

  public Iterator<E> iterator() { return new Cursor<E>(this); }

  public ListIterator<E> listIterator() { return new IndexCursor.OfArray<E>(this, 0); }

  public ListIterator<E> listIterator(int index) {
    checkPosition(index, count);
    return new IndexCursor.OfArray<E>(this, index);
  }

  public List<E> subList(int from, int to) {
    SubList.checkRange(from, to, count);
    return new ArraySubList<E>(this, null, from, to);
  }

  public void forEach(Consumer<? super E> action) {
    Objects.requireNonNull(action);
    int version = modCount;
    for (int i = 0; i < count && modCount == version; i++)
      action.accept((E)slots[i]);
    checkUnchangedSince(version);
  }

  public void replaceAll(UnaryOperator<E> operator) {
    replaceRange(operator, 0, count);
    modCount++;
  }

  public void sort(Comparator<? super E> comparator) {
    sortRange(comparator, 0, count);
    modCount++;
  }

  public Spliterator<E> spliterator() { return new ArrayListSpliterator<E>(this); }

  /** Only a subclass can have another spliterator. */
  public Stream<E> stream() {
    return new ObjectPipeline<E>(isExactArrayList(this) ? new ArrayListSource(this)
                                                        : Sources.of(spliterator()));
  }

  public Stream<E> parallelStream() {
    return isExactArrayList(this) ? stream().parallel() : super.parallelStream();
  }

  public boolean equals(Object other) {
    if (other == this || !(other instanceof List<?> that))
      return other == this;
    int version = modCount;
    Iterator<?> otherIterator = that.iterator();
    int index = 0;
    while (index < count && otherIterator.hasNext())
      if (!Objects.equals(slots[index++], otherIterator.next()))
        return false;
    checkUnchangedSince(version);
    return index == count && !otherIterator.hasNext();
  }

  public int hashCode() {
    int version = modCount;
    int hash = 1;
    for (int i = 0; i < count; i++)
      hash = 31 * hash + Objects.hashCode(slots[i]);
    checkUnchangedSince(version);
    return hash;
  }

  int getStoredSize() { return count; }

  E getStoredElement(int index) {
    if (index < 0 || index >= count)
      throw new NoSuchElementException();
    return (E)slots[index];
  }

  final void replaceRange(UnaryOperator<E> operator, int from, int to) {
    Objects.requireNonNull(operator);
    int version = modCount;
    Object[] elements = slots;
    for (int i = from; i < to && modCount == version; i++)
      elements[i] = operator.apply((E)elements[i]);
    checkUnchangedSince(version);
  }

  final void sortRange(Comparator<? super E> comparator, int from, int to) {
    int version = modCount;
    TimSort.sort(slots, from, to, comparator);
    checkUnchangedSince(version);
  }

  private int find(Object element) {
    for (int i = 0; i < count; i++)
      if (matches(element, slots[i]))
        return i;
    return -1;
  }

  private void checkNotEmpty() {
    if (count == 0)
      throw new NoSuchElementException();
  }

  private void grow(int requiredCapacity) {
    slots = copyToObjectArray(
        slots, Math.max(Math.max(requiredCapacity, 4), slots.length + (slots.length >> 1) + 2));
  }

  private void openGap(int index, int width) {
    modCount++;
    if (width > slots.length - count)
      grow(count + width);
    Machine.copyRacyElements(slots, index, slots, index + width, count - index);
    count += width;
  }

  private void closeGap(int from, int to) {
    System.arraycopy(slots, to, slots, from, count - to);
    truncate(count - (to - from));
  }

  private boolean insert(int index, Object[] elements) {
    openGap(index, elements.length);
    Machine.copyRacyElements(elements, 0, slots, index, elements.length);
    return elements.length != 0;
  }

  private E removeAt(int index) {
    E element = (E)slots[index];
    modCount++;
    if (index != --count)
      Machine.copyRacyElements(slots, index + 1, slots, index, count - index);
    slots[count] = null;
    return element;
  }

  private void truncate(int length) {
    modCount++;
    while (count > length)
      slots[--count] = null;
  }

  /**
   * Keeps the elements for which {@code elements.contains} returns {@code keepsContained}. If that
   * throws, the removals so far remain.
   */
  final boolean filterRange(Collection<?> elements, boolean keepsContained, int from, int to) {
    Objects.requireNonNull(elements);
    Object[] array = slots;
    int readIndex = from;
    int writeIndex = from;
    try {
      for (; readIndex < to; readIndex++)
        if (elements.contains(array[readIndex]) == keepsContained)
          array[writeIndex++] = array[readIndex];
    } finally {
      if (writeIndex < readIndex)
        closeGap(writeIndex, readIndex);
    }
    return writeIndex < readIndex;
  }

  final boolean removeMatchesInRange(Predicate<? super E> filter, int from, int to) {
    int version = modCount;
    Object[] retained = collectRetained(slots, from, to, filter);
    checkUnchangedSince(version);
    if (retained.length == to - from)
      return false;
    Machine.copyRacyElements(retained, 0, slots, from, retained.length);
    closeGap(from + retained.length, to);
    return true;
  }

  /**
   * Returns the elements that do not match {@code filter}, which sees the collection unmodified.
   */
  static <E> Object[] collectRetained(Object[] elements, int from, int to,
                                      Predicate<? super E> filter) {
    Object[] retained = new Object[to - from];
    int length = 0;
    for (int i = from; i < to; i++)
      if (!filter.test((E)elements[i]))
        retained[length++] = elements[i];
    return copyToObjectArray(retained, length);
  }

  /** Like {@code Arrays.copyOf}, but the copy can hold any object. */
  static Object[] copyToObjectArray(Object[] array, int length) {
    Object[] copy = new Object[length];
    Machine.copyElements(array, 0, copy, 0, Math.min(array.length, length));
    return copy;
  }

  /** Returns the elements in an Object[] that has no other references. */
  static Object[] copyElements(Collection<?> elements) {
    Object[] array = elements.toArray();
    return isExactArrayList(elements) ? array : copyToObjectArray(array, array.length);
  }

  private static boolean isExactArrayList(Collection<?> elements) {
    return Machine.getType(elements) == Machine.getType(new ArrayList<Object>());
  }

  /** Implements {@code toArray(array)} for the first {@code count} elements. */
  static <T> T[] copyInto(T[] array, Object[] elements, int count) {
    T[] result = array.length < count ? Arrays.newArrayLike(array, count) : array;
    System.arraycopy(elements, 0, result, 0, count);
    if (count < result.length)
      result[count] = null;
    return result;
  }

  /** The iterator of for-each loops, which is small enough to be inlined into them. */
  @ShownAs("java.util.ArrayList$Itr")
  private static final class Cursor<E> implements Iterator<E> {
    private final ArrayList<E> list;
    private int version;
    private int position;
    private boolean removable;

    Cursor(ArrayList<E> list) {
      this.list = list;
      version = list.modCount;
    }

    public boolean hasNext() { return position != list.count; }

    public E next() {
      if (list.modCount != version)
        throw new ConcurrentModificationException();
      if (position >= list.count)
        throw new NoSuchElementException();
      removable = true;
      return (E)list.slots[position++];
    }

    public void remove() {
      if (!removable)
        throw new IllegalStateException();
      list.checkUnchangedSince(version);
      list.remove(--position);
      removable = false;
      version = list.modCount;
    }

    public void forEachRemaining(Consumer<? super E> action) {
      Objects.requireNonNull(action);
      while (position < list.count) {
        action.accept(next());
        list.checkUnchangedSince(version);
      }
    }
  }

  static class ArrayListSpliterator<E> extends IndexSpliterator<E> {
    private final ArrayList<E> list;
    private Object[] slots;
    int version;

    ArrayListSpliterator(ArrayList<E> list) {
      super(ORDERED);
      this.list = list;
    }

    int bind() {
      slots = list.slots;
      version = list.modCount;
      return list.count;
    }

    E getElement(int index) { return (E)slots[index]; }

    void checkUnmodified() { list.checkUnchangedSince(version); }
  }
}
