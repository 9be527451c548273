package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.function.BiConsumer;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * The buffer between a {@link SubmissionPublisher} and one subscriber. At most one task at a time
 * delivers its signals, and never while it holds the monitor of the buffer, which guards the state.
 */
final class BufferedSubscription<T> implements Flow.Subscription {
  private enum Signal { SUBSCRIBE, NEXT, ERROR, COMPLETE }

  final Flow.Subscriber<? super T> subscriber;
  private final Executor executor;
  private final BiConsumer<? super Flow.Subscriber<? super T>, ? super Throwable> handler;
  private final int capacity;
  private final ArrayDeque<T> buffer = new ArrayDeque<>();
  private long demand;
  private Throwable error;
  private boolean isSubscribed, isCompleting, isDelivering, hasWaiter;
  /** True once no item is accepted any more, and once no signal is delivered any more. */
  private volatile boolean isClosed, isFinished;

  BufferedSubscription(Flow.Subscriber<? super T> subscriber, Executor executor, int capacity,
                       BiConsumer<? super Flow.Subscriber<? super T>, ? super Throwable> handler) {
    this.subscriber = subscriber;
    this.executor = executor;
    this.capacity = capacity;
    this.handler = handler;
  }

  boolean isClosed() { return isClosed; }

  int getLag() {
    synchronized (buffer) { return buffer.size(); }
  }

  long getUnmetDemand() {
    synchronized (buffer) { return demand - buffer.size(); }
  }

  /** Returns the number of buffered items, which is 0 if it is closed, or -1 if it is full. */
  int offer(T item) {
    int lag;
    synchronized (buffer) {
      if (isClosed || buffer.size() == capacity)
        return isClosed ? 0 : -1;
      buffer.add(item);
      lag = buffer.size();
      if (isDelivering)
        return lag;
    }
    startDelivery();
    return lag;
  }

  /** Waits until the buffer is not full. After an interrupt, it returns with the status set. */
  void awaitCapacity(long timeout) {
    long startTime = System.nanoTime();
    try {
      ForkJoinPool.managedBlock(new ForkJoinPool.ManagedBlocker() {
        public boolean isReleasable() { return isClosed || getLag() < capacity; }

        public boolean block() throws InterruptedException {
          synchronized (buffer) {
            long remaining = Parking.getRemaining(timeout, startTime);
            hasWaiter = true;
            if (remaining != 0 && !isReleasable())
              Threads.waitForNotification(buffer, remaining);
            return remaining == 0;
          }
        }
      });
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
    }
  }

  public void request(long count) {
    if (count <= 0) {
      fail(new IllegalArgumentException("non-positive subscription request"));
      return;
    }
    synchronized (buffer) { demand = demand + count < 0 ? Long.MAX_VALUE : demand + count; }
    startDelivery();
  }

  public void cancel() {
    synchronized (buffer) {
      isFinished = true;
      close();
    }
  }

  void complete() {
    synchronized (buffer) { isCompleting = true; }
    startDelivery();
  }

  void fail(Throwable exception) {
    synchronized (buffer) {
      if (isClosed)
        return;
      error = exception;
      close();
    }
    startDelivery();
  }

  private void close() {
    isClosed = true;
    buffer.clear();
    buffer.notifyAll();
  }

  /** Null if there is nothing to deliver. */
  private Signal getNextSignal() {
    return isFinished   ? null
    : !isSubscribed     ? Signal.SUBSCRIBE
    : error != null     ? Signal.ERROR
    : !buffer.isEmpty() ? (demand > 0 ? Signal.NEXT : null)
    : isCompleting      ? Signal.COMPLETE
                        : null;
  }

  void startDelivery() {
    synchronized (buffer) {
      if (isDelivering || getNextSignal() == null)
        return;
      isDelivering = true;
    }
    try {
      executor.execute(() -> {
        while (deliverNext()) {
        }
      });
    } catch (RuntimeException | Error rejection) {
      cancel();
      throw rejection;
    }
  }

  /** Returns false if there was nothing to deliver. */
  private boolean deliverNext() {
    Signal signal;
    T item = null;
    synchronized (buffer) {
      signal = getNextSignal();
      isDelivering = signal != null;
      if (signal == null)
        return false;
      isSubscribed = true;
      if (signal == Signal.NEXT)
        item = takeItem();
      else if (signal != Signal.SUBSCRIBE)
        cancel();
    }
    try {
      switch (signal) {
      case SUBSCRIBE -> subscriber.onSubscribe(this);
      case NEXT -> subscriber.onNext(item);
      case ERROR -> subscriber.onError(error);
      case COMPLETE -> subscriber.onComplete();
      }
    } catch (Throwable exception) {
      if (signal == Signal.NEXT && handler != null)
        callHandler(exception);
      fail(exception);
    }
    return true;
  }

  private T takeItem() {
    demand--;
    if (hasWaiter)
      buffer.notifyAll();
    hasWaiter = false;
    return buffer.poll();
  }

  private void callHandler(Throwable exception) {
    try {
      handler.accept(subscriber, exception);
    } catch (Throwable ignored) {
      // The subscriber still receives the original exception.
    }
  }
}
