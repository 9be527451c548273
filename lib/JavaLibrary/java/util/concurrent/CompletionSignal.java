package java.util.concurrent;

import mincc.Requires;
import mincc.Threads;
import mincc.concurrent.Parking;

/** The one-shot event on which threads wait for a future. It is allocated by the first waiter. */
class CompletionSignal {
  private volatile boolean isSet;
  private volatile boolean hasWaiters;

  final void set() {
    isSet = true;
    if (hasWaiters)
      notifyWaiters();
  }

  /** Waits until the event is set, or for {@code timeout} nanoseconds unless that is NO_TIMEOUT. */
  final void await(long timeout) throws InterruptedException {
    if (Threads.areEnabled())
      waitOnMonitor(timeout);
    else
      TimeUnit.NANOSECONDS.sleep(timeout < 0 ? Long.MAX_VALUE : timeout);
  }

  @Requires("threads")
  private synchronized void notifyWaiters() {
    notifyAll();
  }

  @Requires("threads")
  private synchronized void waitOnMonitor(long timeout) throws InterruptedException {
    hasWaiters = true;
    long startTime = Parking.getStart(timeout);
    for (long remaining = timeout; !isSet && remaining != 0;
         remaining = Parking.getRemaining(timeout, startTime))
      Threads.waitForNotification(this, remaining);
  }
}
