package java.util;

import java.io.Serializable;

/** The natural ordering of {@link Comparable} objects. A null comparator represents it. */
final class NaturalOrderComparator implements Comparator<Object>, Serializable {
  static final Comparator<Object> INSTANCE = new NaturalOrderComparator();

  static int compare(Comparator<?> comparator, Object a, Object b) {
    return comparator == null ? ((Comparable<Object>)a).compareTo(b)
                              : ((Comparator<Object>)comparator).compare(a, b);
  }

  public int compare(Object a, Object b) { return ((Comparable<Object>)a).compareTo(b); }
}
