package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import mincc.Checks;
import mincc.Machine;

/** A list that copies its array for each change, so that an iterator reads a snapshot. */
public class CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
  /** Guards the updates. It is not the list, whose monitor belongs to the program. */
  private Object lock = new Object();
  private volatile Object[] array;

  public CopyOnWriteArrayList() { array = new Object[0]; }

  public CopyOnWriteArrayList(Collection<? extends E> elements) {
    array = new ArrayList<E>(elements).toArray();
  }

  public CopyOnWriteArrayList(E[] elements) { this(Arrays.asList(elements)); }

  private List<E> getSnapshot() { return Collections.<E>wrapAsList(array); }

  /** Applies {@code change} to a copy of a range, and stores the result unless it throws. */
  private boolean updateRange(int from, int to, Predicate<List<E>> change) {
    ArrayList<E> range = new ArrayList<E>(getSnapshot().subList(from, to));
    Object[] expected = array;
    if (!change.test(range))
      return false;
    checkUnchanged(expected);
    return replaceRange(from, to, range.toArray());
  }

  /** The caller holds the lock. */
  private boolean replaceRange(int from, int to, Object[] replacement) {
    if (from < 0 || to > array.length || from > to)
      throw new IndexOutOfBoundsException("Index: " + from + ", Size: " + array.length);
    Object[] copy = Arrays.copyOf(array, array.length - (to - from) + replacement.length);
    System.arraycopy(replacement, 0, copy, from, replacement.length);
    System.arraycopy(array, to, copy, from + replacement.length, array.length - to);
    array = copy;
    return from < to || replacement.length > 0;
  }

  private void checkUnchanged(Object[] expected) {
    if (array != expected)
      throw new ConcurrentModificationException();
  }

  public int size() { return array.length; }

  public E get(int index) { return (E)array[index]; }

  public E getFirst() { return getSnapshot().getFirst(); }

  public E getLast() { return getSnapshot().getLast(); }

  public E removeFirst() {
    synchronized (lock) { return List.super.removeFirst(); }
  }

  public E removeLast() {
    synchronized (lock) { return List.super.removeLast(); }
  }

  public boolean isEmpty() { return getSnapshot().isEmpty(); }

  public boolean contains(Object element) { return getSnapshot().contains(element); }

  public boolean containsAll(Collection<?> elements) { return getSnapshot().containsAll(elements); }

  public int indexOf(Object element) { return getSnapshot().indexOf(element); }

  public int lastIndexOf(Object element) { return getSnapshot().lastIndexOf(element); }

  public Object[] toArray() { return getSnapshot().toArray(); }

  public <T> T[] toArray(T[] destination) { return getSnapshot().toArray(destination); }

  public ListIterator<E> listIterator() { return getSnapshot().listIterator(); }

  public int hashCode() { return getSnapshot().hashCode(); }

  public boolean equals(Object other) { return other == this || getSnapshot().equals(other); }

  public String toString() { return Arrays.toString(array); }

  public int indexOf(E element, int from) {
    Object[] snapshot = array;
    for (int i = from; i < snapshot.length; i++)
      if (Objects.equals(element, snapshot[i]))
        return i;
    return -1;
  }

  public int lastIndexOf(E element, int from) {
    Object[] snapshot = array;
    for (int i = from; i >= 0; i--)
      if (Objects.equals(element, snapshot[i]))
        return i;
    return -1;
  }

  public E set(int index, E element) {
    synchronized (lock) {
      E old = (E)array[index];
      replaceRange(index, index + 1, new Object[] {element});
      return old;
    }
  }

  public boolean add(E element) {
    synchronized (lock) { return replaceRange(array.length, array.length, new Object[] {element}); }
  }

  public void add(int index, E element) {
    synchronized (lock) { replaceRange(index, index, new Object[] {element}); }
  }

  public boolean addIfAbsent(E element) {
    synchronized (lock) { return !contains(element) && add(element); }
  }

  public int addAllAbsent(Collection<? extends E> elements) {
    Object[] candidates = elements.toArray();
    ArrayList<Object> absent = new ArrayList<Object>();
    synchronized (lock) {
      for (Object element : candidates)
        if (!contains(element) && !absent.contains(element))
          absent.add(element);
      replaceRange(array.length, array.length, absent.toArray());
    }
    return absent.size();
  }

  public boolean addAll(Collection<? extends E> elements) {
    Object[] added = elements.toArray();
    synchronized (lock) { return replaceRange(array.length, array.length, added); }
  }

  public boolean addAll(int index, Collection<? extends E> elements) {
    Object[] added = elements.toArray();
    synchronized (lock) { return replaceRange(index, index, added); }
  }

  public E remove(int index) {
    synchronized (lock) {
      E old = (E)array[index];
      replaceRange(index, index + 1, new Object[0]);
      return old;
    }
  }

  public boolean remove(Object element) {
    synchronized (lock) {
      int index = indexOf(element);
      return index >= 0 && replaceRange(index, index + 1, new Object[0]);
    }
  }

  public void clear() {
    synchronized (lock) { array = new Object[0]; }
  }

  public boolean removeIf(Predicate<? super E> filter) {
    synchronized (lock) { return updateRange(0, array.length, copy -> copy.removeIf(filter)); }
  }

  public boolean removeAll(Collection<?> elements) {
    synchronized (lock) { return updateRange(0, array.length, copy -> copy.removeAll(elements)); }
  }

  public boolean retainAll(Collection<?> elements) {
    synchronized (lock) { return updateRange(0, array.length, copy -> copy.retainAll(elements)); }
  }

  public void replaceAll(UnaryOperator<E> operator) {
    synchronized (lock) { subList(0, array.length).replaceAll(operator); }
  }

  public void sort(Comparator<? super E> comparator) {
    synchronized (lock) { subList(0, array.length).sort(comparator); }
  }

  public Iterator<E> iterator() { return getSnapshot().iterator(); }

  public ListIterator<E> listIterator(int index) { return getSnapshot().listIterator(index); }

  public Spliterator<E> spliterator() {
    return Spliterators.<E>spliterator(array, Spliterator.IMMUTABLE | Spliterator.ORDERED);
  }

  public List<E> subList(int from, int to) {
    synchronized (lock) {
      Checks.checkRange(from, to, array.length);
      return new Range(from, to);
    }
  }

  public Object clone() {
    CopyOnWriteArrayList<E> copy = (CopyOnWriteArrayList<E>)Machine.copy(this);
    copy.lock = new Object();
    return copy;
  }

  /** A view of a range, which any change through another view invalidates. */
  private final class Range extends AbstractList<E> implements RandomAccess {
    private final int offset;
    private int count;
    private Object[] expected = array;

    Range(int from, int to) {
      offset = from;
      count = to - from;
    }

    private boolean update(Predicate<List<E>> change) {
      synchronized (lock) {
        boolean changed = updateRange(offset, offset + size(), change);
        count += array.length - expected.length;
        expected = array;
        return changed;
      }
    }

    private void apply(Consumer<List<E>> change) {
      update(copy -> {
        change.accept(copy);
        return true;
      });
    }

    public int size() {
      synchronized (lock) {
        checkUnchanged(expected);
        return count;
      }
    }

    public E get(int index) {
      synchronized (lock) { return (E)array[offset + Objects.checkIndex(index, size())]; }
    }

    public E set(int index, E element) {
      synchronized (lock) {
        E old = get(index);
        apply(copy -> copy.set(index, element));
        return old;
      }
    }

    public Iterator<E> iterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int index) {
      synchronized (lock) {
        return getSnapshot().subList(offset, offset + size()).listIterator(index);
      }
    }

    public boolean add(E element) { return update(copy -> copy.add(element)); }

    public boolean remove(Object element) { return update(copy -> copy.remove(element)); }

    public void add(int index, E element) { apply(copy -> copy.add(index, element)); }

    public E remove(int index) {
      synchronized (lock) {
        E old = get(index);
        removeRange(index, index + 1);
        return old;
      }
    }

    public boolean addAll(Collection<? extends E> elements) {
      return update(copy -> copy.addAll(elements));
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
      return update(copy -> copy.addAll(index, elements));
    }

    protected void removeRange(int from, int to) { apply(copy -> copy.subList(from, to).clear()); }

    public boolean removeIf(Predicate<? super E> filter) {
      return update(copy -> copy.removeIf(filter));
    }

    public boolean removeAll(Collection<?> elements) {
      return update(copy -> copy.removeAll(elements));
    }

    public boolean retainAll(Collection<?> elements) {
      return update(copy -> copy.retainAll(elements));
    }

    public void replaceAll(UnaryOperator<E> operator) { apply(copy -> copy.replaceAll(operator)); }

    public List<E> subList(int from, int to) {
      synchronized (lock) {
        Checks.checkRange(from, to, size());
        return new Range(offset + from, offset + to);
      }
    }

    public void sort(Comparator<? super E> comparator) { apply(copy -> copy.sort(comparator)); }
  }
}
