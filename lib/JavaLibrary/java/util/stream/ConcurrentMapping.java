package java.util.stream;

import java.util.ArrayDeque;
import java.util.function.Function;

/** The state of {@link Gatherers#mapConcurrent}: the calls in progress, in encounter order. */
final class ConcurrentMapping<T, R> {
  /** One call of the mapper, on its own thread. */
  private final class Call implements Runnable {
    final Thread thread = Thread.ofVirtual().unstarted(this);
    final T element;
    R result;
    Throwable failure;

    Call(T element) { this.element = element; }

    public void run() {
      try {
        result = mapper.apply(element);
      } catch (Throwable thrown) {
        failure = thrown;
      }
    }

    /** Preserves the calling thread's interrupt status. */
    void await() {
      boolean wasInterrupted = false;
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException interruption) {
          wasInterrupted = true;
        }
      }
      if (wasInterrupted)
        Thread.currentThread().interrupt();
    }
  }

  private final int maxConcurrency;
  private final Function<? super T, ? extends R> mapper;
  private final ArrayDeque<Call> calls = new ArrayDeque<Call>();

  ConcurrentMapping(int maxConcurrency, Function<? super T, ? extends R> mapper) {
    this.maxConcurrency = maxConcurrency;
    this.mapper = mapper;
  }

  boolean integrate(T element, Gatherer.Downstream<? super R> downstream) {
    Call call = new Call(element);
    calls.addLast(call);
    call.thread.start();
    return pushResults(maxConcurrency - 1, downstream);
  }

  /**
   * Pushes the available results, and waits for more until at most {@code maxCallCount} calls
   * remain. A failure or a rejection cancels those.
   */
  boolean pushResults(int maxCallCount, Gatherer.Downstream<? super R> downstream) {
    boolean isOpen = false;
    try {
      boolean isAccepted = !downstream.isRejecting();
      while (isAccepted && !calls.isEmpty() &&
             (calls.size() > maxCallCount || !calls.getFirst().thread.isAlive()))
        isAccepted = downstream.push(takeResult());
      return isOpen = isAccepted;
    } finally {
      if (!isOpen)
        cancelCalls();
    }
  }

  private R takeResult() {
    Call call = calls.removeFirst();
    call.await();
    if (call.failure != null)
      throw call.failure instanceof RuntimeException unchecked ? unchecked
                                                               : new RuntimeException(call.failure);
    return call.result;
  }

  private void cancelCalls() {
    for (Call call : calls)
      call.thread.interrupt();
    while (!calls.isEmpty())
      calls.removeFirst().await();
  }
}
