package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Flow.Subscriber;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import mincc.Threads;
import mincc.concurrent.Parking;

/** A publisher that delivers items asynchronously, through a bounded buffer for each subscriber. */
public class SubmissionPublisher<T> implements Flow.Publisher<T>, AutoCloseable {
  private static final int MAX_CAPACITY = 1 << 30;

  private final Executor executor;
  private final int maxBufferCapacity;
  private final BiConsumer<? super Subscriber<? super T>, ? super Throwable> handler;
  /** Serializes the submissions, and guards the changes of the other fields. */
  private final Object lock = new Object();
  /** A list that is replaced and never modified. It may contain closed subscriptions. */
  private volatile List<BufferedSubscription<T>> subscriptions = new ArrayList<>();
  private volatile boolean isClosed;
  private volatile Throwable closedException;

  public SubmissionPublisher(Executor executor, int maxBufferCapacity,
                             BiConsumer<? super Subscriber<? super T>, ? super Throwable> handler) {
    this.executor = Objects.requireNonNull(executor);
    if (maxBufferCapacity <= 0)
      throw new IllegalArgumentException("capacity must be positive");
    this.maxBufferCapacity =
        Integer.highestOneBit(2 * Math.min(maxBufferCapacity, MAX_CAPACITY) - 1);
    this.handler = handler;
  }

  public SubmissionPublisher(Executor executor, int maxBufferCapacity) {
    this(executor, maxBufferCapacity, null);
  }

  public SubmissionPublisher() {
    this(ForkJoinPool.getAsyncCommonPool(), Flow.defaultBufferSize());
  }

  private List<BufferedSubscription<T>> getOpenSubscriptions() {
    List<BufferedSubscription<T>> open = new ArrayList<>(subscriptions);
    open.removeIf(BufferedSubscription::isClosed);
    return open;
  }

  private BufferedSubscription<T> findSubscription(Subscriber<? super T> subscriber) {
    Objects.requireNonNull(subscriber);
    for (BufferedSubscription<T> subscription : subscriptions)
      if (!subscription.isClosed() && subscriber.equals(subscription.subscriber))
        return subscription;
    return null;
  }

  public void subscribe(Subscriber<? super T> subscriber) {
    synchronized (lock) {
      BufferedSubscription<T> existing = findSubscription(subscriber);
      if (existing != null) {
        existing.fail(new IllegalStateException("Duplicate subscribe"));
        return;
      }
      var subscription =
          new BufferedSubscription<T>(subscriber, executor, maxBufferCapacity, handler);
      subscription.startDelivery();
      if (isClosed) {
        terminate(subscription);
        return;
      }
      List<BufferedSubscription<T>> extended = getOpenSubscriptions();
      extended.add(subscription);
      subscriptions = extended;
    }
  }

  public int submit(T item) { return publish(item, Threads.NO_TIMEOUT, null); }

  public int offer(T item, BiPredicate<Subscriber<? super T>, ? super T> onDrop) {
    return publish(item, 0, onDrop);
  }

  public int offer(T item, long timeout, TimeUnit unit,
                   BiPredicate<Subscriber<? super T>, ? super T> onDrop) {
    return publish(item, Parking.toTimeout(timeout, unit), onDrop);
  }

  /** Returns the greatest lag, or the negated number of drops. */
  private int publish(T item, long timeout, BiPredicate<Subscriber<? super T>, ? super T> onDrop) {
    Objects.requireNonNull(item);
    synchronized (lock) {
      if (isClosed)
        throw new IllegalStateException("Closed");
      int maxLag = 0, dropCount = 0;
      List<BufferedSubscription<T>> saturated = new ArrayList<>();
      for (BufferedSubscription<T> subscription : subscriptions) {
        int lag = subscription.offer(item);
        if (lag < 0)
          saturated.add(subscription);
        else if (lag == 0)
          subscriptions = getOpenSubscriptions();
        maxLag = Math.max(maxLag, lag);
      }
      for (BufferedSubscription<T> subscription : saturated) {
        int lag = offerWithTimeout(subscription, item, timeout);
        if (lag < 0 && onDrop != null && onDrop.test(subscription.subscriber, item))
          lag = subscription.offer(item);
        if (lag < 0)
          dropCount++;
        maxLag = Math.max(maxLag, lag);
      }
      return dropCount != 0 ? -dropCount : maxLag;
    }
  }

  /** An interrupt ends the wait only if that has a timeout. */
  private int offerWithTimeout(BufferedSubscription<T> subscription, T item, long timeout) {
    boolean wasInterrupted = false;
    int lag;
    do {
      if (timeout != 0)
        subscription.awaitCapacity(timeout);
      wasInterrupted |= Thread.interrupted();
      lag = subscription.offer(item);
    } while (lag < 0 && timeout < 0);
    if (wasInterrupted)
      Thread.currentThread().interrupt();
    return lag;
  }

  public void close() { close(null); }

  public void closeExceptionally(Throwable error) { close(Objects.requireNonNull(error)); }

  private void close(Throwable error) {
    List<BufferedSubscription<T>> open;
    synchronized (lock) {
      if (isClosed)
        return;
      closedException = error;
      isClosed = true;
      open = subscriptions;
      subscriptions = new ArrayList<>();
    }
    open.forEach(this::terminate);
  }

  private void terminate(BufferedSubscription<T> subscription) {
    if (closedException == null)
      subscription.complete();
    else
      subscription.fail(closedException);
  }

  public boolean isClosed() { return isClosed; }

  public Throwable getClosedException() { return closedException; }

  public boolean hasSubscribers() { return !getOpenSubscriptions().isEmpty(); }

  public int getNumberOfSubscribers() { return getOpenSubscriptions().size(); }

  public Executor getExecutor() { return executor; }

  public int getMaxBufferCapacity() { return maxBufferCapacity; }

  public List<Subscriber<? super T>> getSubscribers() {
    List<Subscriber<? super T>> subscribers = new ArrayList<>();
    for (BufferedSubscription<T> subscription : getOpenSubscriptions())
      subscribers.add(subscription.subscriber);
    return subscribers;
  }

  public boolean isSubscribed(Subscriber<? super T> subscriber) {
    return findSubscription(subscriber) != null;
  }

  public long estimateMinimumDemand() {
    List<BufferedSubscription<T>> open = getOpenSubscriptions();
    long minimum = open.isEmpty() ? 0 : Long.MAX_VALUE;
    for (BufferedSubscription<T> subscription : open)
      minimum = Math.min(minimum, subscription.getUnmetDemand());
    return minimum;
  }

  public int estimateMaximumLag() {
    int maximum = 0;
    for (BufferedSubscription<T> subscription : subscriptions)
      maximum = Math.max(maximum, subscription.getLag());
    return maximum;
  }

  public CompletableFuture<Void> consume(Consumer<? super T> consumer) {
    Objects.requireNonNull(consumer);
    CompletableFuture<Void> status = new CompletableFuture<>();
    subscribe(new Subscriber<T>() {
      public void onSubscribe(Flow.Subscription subscription) {
        status.whenComplete((value, exception) -> subscription.cancel());
        subscription.request(Long.MAX_VALUE);
      }

      public void onNext(T item) {
        try {
          consumer.accept(item);
        } catch (Throwable exception) {
          status.completeExceptionally(exception);
        }
      }

      public void onError(Throwable exception) { status.completeExceptionally(exception); }

      public void onComplete() { status.complete(null); }
    });
    return status;
  }
}
