package java.util;

/** The legacy predecessor of {@link Iterator}. */
public interface Enumeration<E> {
  boolean hasMoreElements();

  E nextElement();

  default Iterator<E> asIterator() {
    return new Iterator<E>() {
      public boolean hasNext() { return hasMoreElements(); }

      public E next() { return nextElement(); }
    };
  }
}
