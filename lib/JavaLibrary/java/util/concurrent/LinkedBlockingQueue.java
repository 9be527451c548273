package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;

/** An optionally bounded first-in, first-out queue. */
public class LinkedBlockingQueue<E>
    extends RingBlockingQueue<E> implements BlockingQueue<E>, Serializable {
  public LinkedBlockingQueue() { super(UNBOUNDED); }

  public LinkedBlockingQueue(int capacity) { super(checkCapacity(capacity)); }

  public LinkedBlockingQueue(Collection<? extends E> elements) {
    this();
    insertInitialElements(elements);
  }

  public int drainTo(Collection<? super E> target, int maxCount) {
    return drainWithoutLock(target, maxCount);
  }
}
