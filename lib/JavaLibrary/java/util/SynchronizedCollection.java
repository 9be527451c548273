package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mincc.Requires;
import mincc.Threads;

/**
 * Delegates each operation to another collection while it holds a monitor. The caller holds that
 * for a traversal by an iterator or a stream.
 */
class SynchronizedCollection<E> implements Collection<E>, Serializable {
  final Collection<E> delegate;
  final Object lock;

  /** {@code owner} is the object that this is a view of, whose monitor it uses, or else null. */
  SynchronizedCollection(Collection<E> delegate, Object owner) {
    this.delegate = Objects.requireNonNull(delegate);
    lock = owner != null ? owner : this;
  }

  static <E> List<E> wrapList(List<E> list, Object owner) {
    return list instanceof RandomAccess ? new OfRandomAccessList<E>(list, owner)
                                        : new OfList<E>(list, owner);
  }

  // These synchronize a view of a legacy collection. Without threads they compile no wrapper.

  static <E> Collection<E> guardView(Collection<E> view, Object owner) {
    return Threads.areEnabled() ? wrapView(view, owner) : view;
  }

  static <E> Set<E> guardView(Set<E> view, Object owner) {
    return Threads.areEnabled() ? wrapView(view, owner) : view;
  }

  static <E> List<E> guardView(List<E> view, Object owner) {
    return Threads.areEnabled() ? wrapView(view, owner) : view;
  }

  @Requires("threads")
  private static <E> Collection<E> wrapView(Collection<E> view, Object owner) {
    return new SynchronizedCollection<E>(view, owner);
  }

  @Requires("threads")
  private static <E> Set<E> wrapView(Set<E> view, Object owner) {
    return new OfSet<E>(view, owner);
  }

  @Requires("threads")
  private static <E> List<E> wrapView(List<E> view, Object owner) {
    return wrapList(view, owner);
  }

  public Iterator<E> iterator() { return delegate.iterator(); }

  public Spliterator<E> spliterator() { return delegate.spliterator(); }

  public Stream<E> stream() { return delegate.stream(); }

  public Stream<E> parallelStream() { return delegate.parallelStream(); }

  public int size() {
    synchronized (lock) { return delegate.size(); }
  }

  public boolean isEmpty() {
    synchronized (lock) { return delegate.isEmpty(); }
  }

  public boolean contains(Object element) {
    synchronized (lock) { return delegate.contains(element); }
  }

  public boolean containsAll(Collection<?> elements) {
    synchronized (lock) { return delegate.containsAll(elements); }
  }

  public Object[] toArray() {
    synchronized (lock) { return delegate.toArray(); }
  }

  public <T> T[] toArray(T[] array) {
    synchronized (lock) { return delegate.toArray(array); }
  }

  public <T> T[] toArray(IntFunction<T[]> generator) {
    synchronized (lock) { return delegate.toArray(generator); }
  }

  public void forEach(Consumer<? super E> action) {
    synchronized (lock) { delegate.forEach(action); }
  }

  public String toString() {
    synchronized (lock) { return delegate.toString(); }
  }

  public boolean add(E element) {
    synchronized (lock) { return delegate.add(element); }
  }

  public boolean remove(Object element) {
    synchronized (lock) { return delegate.remove(element); }
  }

  public boolean addAll(Collection<? extends E> elements) {
    synchronized (lock) { return delegate.addAll(elements); }
  }

  public boolean removeAll(Collection<?> elements) {
    synchronized (lock) { return delegate.removeAll(elements); }
  }

  public boolean retainAll(Collection<?> elements) {
    synchronized (lock) { return delegate.retainAll(elements); }
  }

  public boolean removeIf(Predicate<? super E> filter) {
    synchronized (lock) { return delegate.removeIf(filter); }
  }

  public void clear() {
    synchronized (lock) { delegate.clear(); }
  }

  static class OfList<E> extends SynchronizedCollection<E> implements List<E> {
    private final List<E> list;

    private OfList(List<E> list, Object owner) {
      super(list, owner);
      this.list = list;
    }

    public boolean equals(Object other) {
      synchronized (lock) { return other == this || list.equals(other); }
    }

    public int hashCode() {
      synchronized (lock) { return list.hashCode(); }
    }

    public ListIterator<E> listIterator() { return list.listIterator(); }

    public ListIterator<E> listIterator(int index) { return list.listIterator(index); }

    public E get(int index) {
      synchronized (lock) { return list.get(index); }
    }

    public int indexOf(Object element) {
      synchronized (lock) { return list.indexOf(element); }
    }

    public int lastIndexOf(Object element) {
      synchronized (lock) { return list.lastIndexOf(element); }
    }

    public List<E> subList(int from, int to) {
      synchronized (lock) { return wrapList(list.subList(from, to), lock); }
    }

    public E set(int index, E element) {
      synchronized (lock) { return list.set(index, element); }
    }

    public void add(int index, E element) {
      synchronized (lock) { list.add(index, element); }
    }

    public E remove(int index) {
      synchronized (lock) { return list.remove(index); }
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
      synchronized (lock) { return list.addAll(index, elements); }
    }

    public void replaceAll(UnaryOperator<E> operator) {
      synchronized (lock) { list.replaceAll(operator); }
    }

    public void sort(Comparator<? super E> comparator) {
      synchronized (lock) { list.sort(comparator); }
    }
  }

  private static final class OfRandomAccessList<E> extends OfList<E> implements RandomAccess {
    OfRandomAccessList(List<E> list, Object owner) { super(list, owner); }
  }

  static class OfSet<E> extends SynchronizedCollection<E> implements Set<E> {
    OfSet(Set<E> set, Object owner) { super(set, owner); }

    public boolean equals(Object other) {
      synchronized (lock) { return other == this || delegate.equals(other); }
    }

    public int hashCode() {
      synchronized (lock) { return delegate.hashCode(); }
    }
  }

  static class OfSortedSet<E> extends OfSet<E> implements SortedSet<E> {
    private final SortedSet<E> sorted;

    OfSortedSet(SortedSet<E> sorted, Object owner) {
      super(sorted, owner);
      this.sorted = sorted;
    }

    public Comparator<? super E> comparator() {
      synchronized (lock) { return sorted.comparator(); }
    }

    public E first() {
      synchronized (lock) { return sorted.first(); }
    }

    public E last() {
      synchronized (lock) { return sorted.last(); }
    }

    public SortedSet<E> subSet(E from, E to) {
      synchronized (lock) { return new OfSortedSet<E>(sorted.subSet(from, to), lock); }
    }

    public SortedSet<E> headSet(E to) {
      synchronized (lock) { return new OfSortedSet<E>(sorted.headSet(to), lock); }
    }

    public SortedSet<E> tailSet(E from) {
      synchronized (lock) { return new OfSortedSet<E>(sorted.tailSet(from), lock); }
    }
  }

  static final class OfNavigableSet<E> extends OfSortedSet<E> implements NavigableSet<E> {
    private final NavigableSet<E> set;

    OfNavigableSet(NavigableSet<E> set, Object owner) {
      super(set, owner);
      this.set = set;
    }

    public E lower(E element) {
      synchronized (lock) { return set.lower(element); }
    }

    public E floor(E element) {
      synchronized (lock) { return set.floor(element); }
    }

    public E ceiling(E element) {
      synchronized (lock) { return set.ceiling(element); }
    }

    public E higher(E element) {
      synchronized (lock) { return set.higher(element); }
    }

    public E pollFirst() {
      synchronized (lock) { return set.pollFirst(); }
    }

    public E pollLast() {
      synchronized (lock) { return set.pollLast(); }
    }

    public NavigableSet<E> descendingSet() {
      synchronized (lock) { return new OfNavigableSet<E>(set.descendingSet(), lock); }
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
      synchronized (lock) {
        return new OfNavigableSet<E>(set.subSet(from, fromInclusive, to, toInclusive), lock);
      }
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
      synchronized (lock) { return new OfNavigableSet<E>(set.headSet(to, inclusive), lock); }
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
      synchronized (lock) { return new OfNavigableSet<E>(set.tailSet(from, inclusive), lock); }
    }

    public NavigableSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }

    public NavigableSet<E> headSet(E to) { return headSet(to, false); }

    public NavigableSet<E> tailSet(E from) { return tailSet(from, true); }

    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
  }
}
