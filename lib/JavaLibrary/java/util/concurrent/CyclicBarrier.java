package java.util.concurrent;

import mincc.Threads;
import mincc.concurrent.Backoff;
import mincc.concurrent.BroadcastQueue;
import mincc.concurrent.Parking;

/** Lets a fixed number of threads wait for each other, repeatedly. */
public class CyclicBarrier {
  /** One use of the barrier. It ends when all parties have arrived, or when it breaks. */
  private final class Generation extends BroadcastQueue {
    int waitingCount;
    boolean isBroken;
    volatile boolean hasEnded;

    protected boolean isReady(int argument) { return hasEnded; }

    protected boolean shouldPause() { return parties <= Backoff.getProcessorCount(); }
  }

  private static final int TIMED_OUT = -1;

  /** Guards {@code current} and its fields. */
  private final Object lock = new Object();
  private final int parties;
  private final Runnable action;
  private Generation current = new Generation();

  public CyclicBarrier(int parties) { this(parties, null); }

  public CyclicBarrier(int parties, Runnable action) {
    if (parties <= 0)
      throw new IllegalArgumentException();
    this.parties = parties;
    this.action = action;
  }

  public int getParties() { return parties; }

  public int await() throws InterruptedException, BrokenBarrierException {
    return arrive(Threads.NO_TIMEOUT);
  }

  public int await(long timeout, TimeUnit unit)
      throws InterruptedException, BrokenBarrierException, TimeoutException {
    int index = arrive(Parking.toTimeout(timeout, unit));
    if (index == TIMED_OUT)
      throw new TimeoutException();
    return index;
  }

  private int arrive(long timeout) throws InterruptedException, BrokenBarrierException {
    Generation generation;
    int index;
    synchronized (lock) {
      generation = current;
      if (generation.isBroken)
        throw new BrokenBarrierException();
      if (Thread.interrupted()) {
        breakGeneration();
        throw new InterruptedException();
      }
      index = parties - ++generation.waitingCount;
      if (index == 0)
        finishGeneration();
    }
    if (index == 0) {
      generation.wakeAll();
      return 0;
    }
    if (!generation.waitUntilReady(0, Threads.INTERRUPT, timeout) && tryBreak(generation)) {
      if (Thread.interrupted())
        throw new InterruptedException();
      return TIMED_OUT;
    }
    if (generation.isBroken)
      throw new BrokenBarrierException();
    return index;
  }

  private void finishGeneration() {
    try {
      if (action != null)
        action.run();
    } catch (Throwable thrown) {
      breakGeneration();
      throw thrown;
    }
    Generation finished = current;
    current = new Generation();
    finished.hasEnded = true;
  }

  private boolean tryBreak(Generation generation) {
    synchronized (lock) {
      if (generation.hasEnded)
        return false;
      breakGeneration();
      return true;
    }
  }

  private void breakGeneration() {
    current.waitingCount = 0;
    current.isBroken = true;
    current.hasEnded = true;
    current.wakeAll();
  }

  public boolean isBroken() {
    synchronized (lock) { return current.isBroken; }
  }

  public void reset() {
    synchronized (lock) {
      breakGeneration();
      current = new Generation();
    }
  }

  public int getNumberWaiting() {
    synchronized (lock) { return current.waitingCount; }
  }
}
