package java.util;

/** A collection without duplicates. */
public interface Set<E> extends Collection<E> {
  boolean equals(Object other);

  int hashCode();

  default Spliterator<E> spliterator() {
    return Spliterators.<E>spliterator(this, Spliterator.DISTINCT);
  }

  static <E> Set<E> of() { return SetWrapper.of(new Object[] {}); }

  static <E> Set<E> of(E e1) { return SetWrapper.of(new Object[] {e1}); }

  static <E> Set<E> of(E e1, E e2) { return SetWrapper.of(new Object[] {e1, e2}); }

  static <E> Set<E> of(E e1, E e2, E e3) { return SetWrapper.of(new Object[] {e1, e2, e3}); }

  static <E> Set<E> of(E e1, E e2, E e3, E e4) {
    return SetWrapper.of(new Object[] {e1, e2, e3, e4});
  }

  static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5) {
    return SetWrapper.of(new Object[] {e1, e2, e3, e4, e5});
  }

  static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
    return SetWrapper.of(new Object[] {e1, e2, e3, e4, e5, e6});
  }

  static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
    return SetWrapper.of(new Object[] {e1, e2, e3, e4, e5, e6, e7});
  }

  static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
    return SetWrapper.of(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8});
  }

  static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
    return SetWrapper.of(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9});
  }

  static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
    return SetWrapper.of(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9, e10});
  }

  @SafeVarargs
  static <E> Set<E> of(E... elements) {
    return SetWrapper.of(elements);
  }

  static <E> Set<E> copyOf(Collection<? extends E> elements) { return SetWrapper.copyOf(elements); }
}
