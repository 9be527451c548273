package java.util;

/** A {@link CollectionWrapper} over a queue that leaves insertion to its subclasses. */
abstract class QueueWrapper<E> extends CollectionWrapper<E> implements Queue<E> {
  final Queue<E> queue;

  QueueWrapper(Queue<E> queue) {
    super(queue, WRITABLE);
    this.queue = queue;
  }

  public E peek() { return queue.peek(); }

  public E element() { return queue.element(); }

  public E poll() { return queue.poll(); }

  public E remove() { return queue.remove(); }

  /** Inserts at the head of a deque. */
  static final class Lifo<E> extends QueueWrapper<E> {
    Lifo(Deque<E> deque) { super(deque); }

    public boolean offer(E element) { return ((Deque<E>)queue).offerFirst(element); }

    public boolean add(E element) {
      ((Deque<E>)queue).addFirst(element);
      return true;
    }

    public boolean addAll(Collection<? extends E> elements) {
      if (elements == this)
        throw new IllegalArgumentException();
      boolean changed = false;
      for (E element : elements)
        changed |= add(element);
      return changed;
    }
  }
}
