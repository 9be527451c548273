package java.util.concurrent;

import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.BroadcastQueue;
import mincc.concurrent.Parking;

/** Pairs threads, each of which receives the other's item. */
public class Exchanger<V> {
  /** The item of a waiting thread, which the second thread replaces with its own. */
  private static final class Offer<V> extends BroadcastQueue {
    V item;
    volatile boolean isMatched;

    protected boolean isReady(int argument) { return isMatched; }
  }

  /** The thread that removes an offer from here either matches it or cancels it. */
  private volatile Offer<V> pending;

  public Exchanger() {}

  public V exchange(V item) throws InterruptedException {
    return exchangeWithin(item, Threads.NO_TIMEOUT).item;
  }

  public V exchange(V item, long timeout, TimeUnit unit)
      throws InterruptedException, TimeoutException {
    Offer<V> result = exchangeWithin(item, Parking.toTimeout(timeout, unit));
    if (result == null)
      throw new TimeoutException();
    return result.item;
  }

  /** Returns an offer with the received item, or null after the timeout. */
  private Offer<V> exchangeWithin(V item, long timeout) throws InterruptedException {
    Parking.checkNotInterrupted();
    Offer<V> own = new Offer<>();
    own.item = item;
    while (true) {
      Offer<V> other = Atomic.compareAndExchange(pending, null, own);
      if (other == null)
        return waitForMatch(own, timeout);
      if (Atomic.compareAndSet(pending, other, null)) {
        own.item = other.item;
        other.item = item;
        other.isMatched = true;
        other.wakeAll();
        return own;
      }
    }
  }

  private Offer<V> waitForMatch(Offer<V> own, long timeout) throws InterruptedException {
    if (own.waitUntilReady(0, Threads.INTERRUPT, timeout))
      return own;
    if (Atomic.compareAndSet(pending, own, null)) {
      Parking.checkNotInterrupted();
      return null;
    }
    own.waitUntilReady(0, 0, Threads.NO_TIMEOUT);
    return own;
  }
}
