package java.lang.ref;

import mincc.Requires;
import mincc.Symbol;
import mincc.Threads;

/** The references that have been cleared and not yet removed, most recent first. */
public class ReferenceQueue<T> {
  /** Only the natives of References.cpp access it. */
  private Reference<? extends T> head;

  public ReferenceQueue() {}

  public Reference<? extends T> poll() { return (Reference<? extends T>)removeHead(this);
  }

  public Reference<? extends T> remove() throws InterruptedException { return takeHead(0); }

  public Reference<? extends T> remove(long timeout) throws InterruptedException {
    if (timeout < 0)
      throw new IllegalArgumentException("Negative timeout value");
    return takeHead(timeout);
  }

  private Reference<? extends T> takeHead(long milliseconds) throws InterruptedException {
    Reference<?> reference = removeHead(this);
    if (reference == null)
      reference = Threads.areEnabled() ? waitForHead(Threads.toWaitTimeout(milliseconds, 0))
                                       : collectOrSleep(milliseconds);
    return (Reference<? extends T>)reference;
  }

  @Requires("threads")
  private Reference<?> waitForHead(long timeout) throws InterruptedException {
    long start = System.nanoTime();
    for (long remaining = timeout;;) {
      if (Thread.interrupted())
        throw new InterruptedException();
      waitUntilNotEmpty(this, remaining);
      Reference<?> reference = removeHead(this);
      if (reference != null || (timeout != Threads.NO_TIMEOUT &&
                                (remaining = timeout - (System.nanoTime() - start)) <= 0))
        return reference;
    }
  }

  /** No other thread can cause a collection while this one waits. */
  private Reference<?> collectOrSleep(long milliseconds) throws InterruptedException {
    System.gc();
    Reference<?> reference = removeHead(this);
    if (reference == null) {
      if (Thread.interrupted())
        throw new InterruptedException();
      Thread.sleep(milliseconds == 0 ? Long.MAX_VALUE : milliseconds);
    }
    return reference;
  }

  @Symbol("mincc_reference_dequeue")
  private static native Reference<?> removeHead(ReferenceQueue<?> queue);

  /** It also returns after an interrupt or the timeout. */
  @Symbol("mincc_reference_wait")
  private static native void waitUntilNotEmpty(ReferenceQueue<?> queue, long nanoseconds);
}
