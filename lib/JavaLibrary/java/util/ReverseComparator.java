package java.util;

import java.io.Serializable;

/** The opposite of an ordering, or of the natural order if that is null. */
final class ReverseComparator<T> implements Comparator<T>, Serializable {
  static final Comparator<Object> REVERSE_NATURAL = new ReverseComparator<Object>(null);

  final Comparator<T> forward;

  private ReverseComparator(Comparator<T> forward) { this.forward = forward; }

  static <T> Comparator<T> of(Comparator<T> comparator) {
    if (comparator == null || comparator instanceof NaturalOrderComparator)
      return (Comparator<T>)REVERSE_NATURAL;
    if (comparator == REVERSE_NATURAL)
      return (Comparator<T>)NaturalOrderComparator.INSTANCE;
    return comparator instanceof ReverseComparator ? ((ReverseComparator<T>)comparator).forward
                                                   : new ReverseComparator<T>(comparator);
  }

  public int compare(T a, T b) { return NaturalOrderComparator.compare(forward, b, a); }

  public boolean equals(Object other) {
    return other instanceof ReverseComparator &&
        Objects.equals(forward, ((ReverseComparator<?>)other).forward);
  }

  public int hashCode() { return Objects.hashCode(forward) ^ Integer.MIN_VALUE; }
}
