package java.util;

/**
 * The result of {@code nullsFirst} and {@code nullsLast}. It never passes null to the wrapped
 * comparator.
 */
final class NullSafeComparator<T> implements Comparator<T> {
  /** How null compares with any object. */
  private final int nullSign;

  /** Null if all objects are equal. */
  private final Comparator<T> comparator;

  NullSafeComparator(int nullSign, Comparator<? super T> comparator) {
    this.nullSign = nullSign;
    this.comparator = (Comparator<T>)comparator;
  }

  public int compare(T a, T b) {
    if (a == null)
      return b == null ? 0 : nullSign;
    if (b == null)
      return -nullSign;
    return comparator == null ? 0 : comparator.compare(a, b);
  }

  public Comparator<T> thenComparing(Comparator<? super T> tieBreaker) {
    Objects.requireNonNull(tieBreaker);
    return new NullSafeComparator<T>(
        nullSign, comparator == null ? tieBreaker : comparator.thenComparing(tieBreaker));
  }

  public Comparator<T> reversed() {
    return new NullSafeComparator<T>(-nullSign, comparator == null ? null : comparator.reversed());
  }
}
