package java.util.concurrent;

import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.BroadcastQueue;
import mincc.concurrent.Parking;

/** Lets threads wait until a count has reached zero. */
public class CountDownLatch {
  private static final class State extends BroadcastQueue {
    volatile int count;

    protected boolean isReady(int argument) { return count == 0; }
  }

  private final State state = new State();

  public CountDownLatch(int count) {
    if (count < 0)
      throw new IllegalArgumentException("count < 0");
    Atomic.setRelease(state.count, count);
  }

  public void await() throws InterruptedException { waitForZero(Threads.NO_TIMEOUT); }

  public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
    return waitForZero(Parking.toTimeout(timeout, unit));
  }

  private boolean waitForZero(long timeout) throws InterruptedException {
    Parking.checkNotInterrupted();
    return state.count == 0 || state.waitInterruptibly(0, timeout);
  }

  public void countDown() {
    int count = state.count;
    while (count != 0 && !Atomic.compareAndSet(state.count, count, count - 1))
      count = state.count;
    if (count == 1)
      state.wakeAll();
  }

  public long getCount() { return state.count; }

  public String toString() { return super.toString() + "[Count = " + state.count + "]"; }
}
