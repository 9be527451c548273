package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;

/** A bounded first-in, first-out queue. It always serves waiting threads in order. */
public class ArrayBlockingQueue<E>
    extends RingBlockingQueue<E> implements BlockingQueue<E>, Serializable {
  /** Only the serialized form depends on it. */
  final boolean isFair;

  public ArrayBlockingQueue(int capacity) { this(capacity, false); }

  public ArrayBlockingQueue(int capacity, boolean isFair) {
    super(checkCapacity(capacity));
    this.isFair = isFair;
  }

  public ArrayBlockingQueue(int capacity, boolean isFair, Collection<? extends E> elements) {
    this(capacity, isFair);
    if (!insertInitialElements(elements))
      throw new IllegalArgumentException();
  }
}
