package java.util;

import java.util.function.Predicate;
import mincc.Machine;

/** A collection built on nothing but {@code iterator} and {@code size}. */
public abstract class AbstractCollection<E> implements Collection<E> {
  protected AbstractCollection() {}

  public abstract Iterator<E> iterator();

  public abstract int size();

  public boolean isEmpty() { return size() == 0; }

  public boolean contains(Object element) { return advanceTo(createStorageIterator(), element); }

  public Object[] toArray() {
    // A subclass's size may disagree with its iterator, which takes precedence.
    Object[] array = new Object[size()];
    int count = 0;
    for (Iterator<E> cursor = createStorageIterator(); cursor.hasNext();) {
      if (count == array.length)
        array = ArrayList.copyToObjectArray(array, 2 * count + 1);
      array[count++] = cursor.next();
    }
    return count == array.length ? array : ArrayList.copyToObjectArray(array, count);
  }

  public <T> T[] toArray(T[] array) {
    int count = size();
    T[] result = array.length < count ? Arrays.newArrayLike(array, count) : array;
    count = 0;
    for (Iterator<E> cursor = createStorageIterator(); cursor.hasNext();) {
      if (count == result.length)
        result = Arrays.copyOf(result, 2 * count + 1);
      result[count++] = (T)cursor.next();
    }
    if (count > array.length)
      return count < result.length ? Arrays.copyOf(result, count) : result;
    // The iterator may return fewer elements than size did.
    if (result != array)
      Machine.copyElements(result, 0, array, 0, count);
    if (count < array.length)
      array[count] = null;
    return array;
  }

  public boolean add(E element) { throw new UnsupportedOperationException(); }

  public boolean remove(Object element) { return removeNextOccurrence(iterator(), element); }

  public boolean containsAll(Collection<?> elements) {
    for (Object element : elements)
      if (!contains(element))
        return false;
    return true;
  }

  public boolean addAll(Collection<? extends E> elements) {
    boolean changed = false;
    for (E element : elements)
      changed |= add(element);
    return changed;
  }

  public boolean removeAll(Collection<?> elements) {
    Objects.requireNonNull(elements);
    return removeMatches(element -> elements.contains(element));
  }

  public boolean retainAll(Collection<?> elements) {
    Objects.requireNonNull(elements);
    return removeMatches(element -> !elements.contains(element));
  }

  public void clear() {
    for (Iterator<E> cursor = iterator(); cursor.hasNext();)
      removeNext(cursor);
  }

  public String toString() {
    StringBuilder text = new StringBuilder("[");
    String separator = "";
    for (Object element : this) {
      text.append(separator).append(element == this ? "(this Collection)" : element);
      separator = ", ";
    }
    return text.append("]").toString();
  }

  /**
   * A concrete collection overrides this to read its own storage, so that a subclass's {@code
   * iterator} may be written in terms of {@code toArray}, and does not change what the collection
   * contains.
   */
  Iterator<E> createStorageIterator() { return iterator(); }

  /** A collection that keeps an array overrides this, to move each element only once. */
  boolean removeMatches(Predicate<? super E> filter) { return removeEach(iterator(), filter); }

  static <E> boolean removeEach(Iterator<E> cursor, Predicate<? super E> filter) {
    boolean changed = false;
    while (cursor.hasNext()) {
      if (filter.test(cursor.next())) {
        cursor.remove();
        changed = true;
      }
    }
    return changed;
  }

  /** Moves the cursor just past the next occurrence of the element, if there is one. */
  static boolean advanceTo(Iterator<?> cursor, Object element) {
    while (cursor.hasNext())
      if (matches(element, cursor.next()))
        return true;
    return false;
  }

  static boolean removeNextOccurrence(Iterator<?> cursor, Object element) {
    if (!advanceTo(cursor, element))
      return false;
    cursor.remove();
    return true;
  }

  static <E> E removeNext(Iterator<E> cursor) {
    E element = cursor.next();
    cursor.remove();
    return element;
  }

  /** Unlike {@link Objects#equals}, calls {@code equals} even for identical references. */
  static boolean matches(Object target, Object element) {
    return target == null ? element == null : target.equals(element);
  }
}
