package java.util;

/** A queue built on {@code offer}, {@code poll} and {@code peek}. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
  protected AbstractQueue() {}

  public boolean add(E element) {
    if (!offer(element))
      throw new IllegalStateException("Queue full");
    return true;
  }

  public E remove() { return requireElement(poll()); }

  public E element() { return requireElement(peek()); }

  public void clear() {
    while (poll() != null)
      continue;
  }

  public boolean addAll(Collection<? extends E> elements) {
    if (elements == this)
      throw new IllegalArgumentException();
    return super.addAll(elements);
  }

  static <E> E requireElement(E element) {
    if (element == null)
      throw new NoSuchElementException();
    return element;
  }
}
