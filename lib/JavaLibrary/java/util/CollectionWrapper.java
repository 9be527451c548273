package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Delegates each operation to another collection, unless its policy forbids the operation. */
class CollectionWrapper<E> implements Collection<E>, Serializable {
  /** Forbids nothing. */
  static final int WRITABLE = 0;
  static final int READ_ONLY = 1;
  /** Read-only, and a search for null throws NullPointerException, as with {@code List.of}. */
  static final int IMMUTABLE = 2;

  final Collection<E> delegate;
  final int policy;

  CollectionWrapper(Collection<? extends E> delegate, int policy) {
    this.delegate = (Collection<E>)Objects.requireNonNull(delegate);
    this.policy = policy;
  }

  static void checkWritable(int policy) {
    if (policy != WRITABLE)
      throw new UnsupportedOperationException();
  }

  static Object checkSearchKey(Object element, int policy) {
    return policy == IMMUTABLE ? Objects.requireNonNull(element) : element;
  }

  /** Returns true if wrapping {@code elements} in a read-only view would change nothing. */
  static boolean isReadOnlyView(Collection<?> elements) {
    return elements instanceof CollectionWrapper<?> view && view.policy == READ_ONLY &&
        !(view instanceof ImmutableList);
  }

  final Collection<E> getWritableDelegate() {
    checkWritable(policy);
    return delegate;
  }

  public int size() { return delegate.size(); }

  public boolean isEmpty() { return delegate.isEmpty(); }

  public boolean contains(Object element) {
    return delegate.contains(checkSearchKey(element, policy));
  }

  public boolean containsAll(Collection<?> elements) {
    if (policy != IMMUTABLE)
      return delegate.containsAll(elements);
    for (Object element : elements)
      if (!contains(element))
        return false;
    return true;
  }

  public Object[] toArray() { return delegate.toArray(); }

  public <T> T[] toArray(T[] array) { return delegate.toArray(array); }

  public <T> T[] toArray(IntFunction<T[]> generator) { return delegate.toArray(generator); }

  public Spliterator<E> spliterator() { return delegate.spliterator(); }

  public void forEach(Consumer<? super E> action) { delegate.forEach(action); }

  public Stream<E> stream() { return delegate.stream(); }

  public String toString() { return delegate.toString(); }

  public Iterator<E> iterator() {
    return policy == WRITABLE ? delegate.iterator() : new ReadOnlyCursor<E>(delegate.iterator());
  }

  public boolean add(E element) { return getWritableDelegate().add(element); }

  public boolean remove(Object element) { return getWritableDelegate().remove(element); }

  public boolean addAll(Collection<? extends E> elements) {
    return getWritableDelegate().addAll(elements);
  }

  public boolean removeAll(Collection<?> elements) {
    return getWritableDelegate().removeAll(elements);
  }

  public boolean retainAll(Collection<?> elements) {
    return getWritableDelegate().retainAll(elements);
  }

  public boolean removeIf(Predicate<? super E> filter) {
    return getWritableDelegate().removeIf(filter);
  }

  public void clear() { getWritableDelegate().clear(); }

  static class ReadOnlyCursor<E> implements Iterator<E> {
    final Iterator<E> inner;

    ReadOnlyCursor(Iterator<E> inner) { this.inner = inner; }

    public boolean hasNext() { return inner.hasNext(); }

    public E next() { return inner.next(); }

    public void remove() { throw new UnsupportedOperationException(); }

    public void forEachRemaining(Consumer<? super E> action) { inner.forEachRemaining(action); }
  }
}
