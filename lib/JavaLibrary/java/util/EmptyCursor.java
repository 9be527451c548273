package java.util;

/** The shared iterator and enumeration without elements. */
final class EmptyCursor<E> implements ListIterator<E>, Enumeration<E> {
  private static final EmptyCursor<Object> INSTANCE = new EmptyCursor<Object>();

  private EmptyCursor() {}

  static <E> EmptyCursor<E> getInstance() { return (EmptyCursor<E>)INSTANCE; }

  public boolean hasNext() { return false; }

  public boolean hasPrevious() { return false; }

  public boolean hasMoreElements() { return false; }

  public E next() { throw new NoSuchElementException(); }

  public E previous() { throw new NoSuchElementException(); }

  public E nextElement() { throw new NoSuchElementException(); }

  public int nextIndex() { return 0; }

  public int previousIndex() { return -1; }

  public void remove() { throw new IllegalStateException(); }

  public void set(E element) { throw new IllegalStateException(); }

  public void add(E element) { throw new UnsupportedOperationException(); }
}
