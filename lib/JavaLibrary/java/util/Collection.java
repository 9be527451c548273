package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import mincc.stream.ObjectPipeline;
import mincc.stream.Sources;

/** A group of objects. */
public interface Collection<E> extends Iterable<E> {
  int size();

  boolean isEmpty();

  boolean contains(Object element);

  Iterator<E> iterator();

  Object[] toArray();

  <T> T[] toArray(T[] array);

  boolean add(E element);

  boolean remove(Object element);

  boolean containsAll(Collection<?> elements);

  boolean addAll(Collection<? extends E> elements);

  boolean removeAll(Collection<?> elements);

  boolean retainAll(Collection<?> elements);

  void clear();

  boolean equals(Object other);

  int hashCode();

  default<T> T[] toArray(IntFunction<T[]> generator) { return toArray(generator.apply(0)); }

  default boolean removeIf(Predicate<? super E> filter) {
    Objects.requireNonNull(filter);
    return AbstractCollection.removeEach(iterator(), filter);
  }

  default Spliterator<E> spliterator() { return Spliterators.<E>spliterator(this, 0); }

  default Stream<E> parallelStream() { return StreamSupport.<E>stream(spliterator(), true); }

  default Stream<E> stream() { return new ObjectPipeline<E>(Sources.of(spliterator())); }
}
