package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

/** A set in a {@link CopyOnWriteArrayList}, in the order of insertion. */
public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
  private final CopyOnWriteArrayList<E> list = new CopyOnWriteArrayList<E>();

  public CopyOnWriteArraySet() {}

  public CopyOnWriteArraySet(Collection<? extends E> elements) { list.addAllAbsent(elements); }

  public boolean add(E element) { return list.addIfAbsent(element); }

  public boolean addAll(Collection<? extends E> elements) {
    return list.addAllAbsent(elements) > 0;
  }

  public int size() { return list.size(); }

  public boolean contains(Object element) { return list.contains(element); }

  /** Compares snapshots, since either set may change meanwhile. */
  public boolean equals(Object other) {
    if (other == this)
      return true;
    if (!(other instanceof Set<?> set))
      return false;
    List<Object> own = Arrays.asList(toArray()), others = Arrays.asList(set.toArray());
    return own.size() == others.size() && own.containsAll(others) && others.containsAll(own);
  }

  public Object[] toArray() { return list.toArray(); }

  public <T> T[] toArray(T[] array) { return list.toArray(array); }

  public void clear() { list.clear(); }

  public Iterator<E> iterator() { return list.iterator(); }

  public boolean remove(Object element) { return list.remove(element); }

  public boolean removeAll(Collection<?> elements) { return list.removeAll(elements); }

  public boolean retainAll(Collection<?> elements) { return list.retainAll(elements); }

  public boolean removeIf(Predicate<? super E> filter) { return list.removeIf(filter); }

  public Spliterator<E> spliterator() {
    return Spliterators.<E>spliterator(list.toArray(),
                                       Spliterator.IMMUTABLE | Spliterator.DISTINCT);
  }
}
