package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Predicate;
import mincc.Enables;
import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;
import mincc.concurrent.Backoff;
import mincc.concurrent.Parking;

/**
 * The logic that the blocking queues share. One monitor guards the elements and two lists of
 * waiters. Consumers wait only while the queue is empty, and producers only while it is full. The
 * thread that ends that state completes the first waiter's operation for it, so a waiter resumes
 * without the monitor and waiters are served in order. A subclass supplies the storage.
 */
abstract class AbstractBlockingQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {
  static final int UNBOUNDED = Integer.MAX_VALUE;
  static final boolean FRONT = true, BACK = false;

  private static final int MAX_BACKOFF_PAUSE_COUNT = 512, MIN_BATCH_SIZE = 4;

  final Object lock;
  final QueueWaiter<E> consumers = new QueueWaiter<E>(), producers = new QueueWaiter<E>();
  final int capacity;

  /** The length of the spin that precedes waiting. Races on it are harmless. */
  private int backoffPauseCount;

  @Enables("blocking-queues")
  AbstractBlockingQueue(Object lock, int capacity) {
    this.lock = lock;
    this.capacity = capacity;
  }

  /** The result may be stale unless the caller holds the lock. */
  abstract int countStored();

  // The caller of these methods holds the lock.

  abstract void addStored(E element, boolean atFront);

  abstract E peekStored(boolean atFront);

  /** Returns null if no element is available. */
  abstract E pollStored(boolean atFront);

  abstract Object[] copyStored();

  boolean hasAvailableElement() { return countStored() != 0; }

  void addWaiter(QueueWaiter<E> waiter, QueueWaiter<E> list) { waiter.linkAfter(list.previous); }

  void cancelWaiter(QueueWaiter<E> waiter) { waiter.unlink(); }

  /** Completes the operation of the first waiting producer, and returns it. It may return null. */
  QueueWaiter<E> admitProducer() {
    QueueWaiter<E> producer = producers.next;
    if (producer == producers || countStored() >= capacity)
      return null;
    addStored(producer.element, producer.atFront);
    producer.unlink();
    return producer;
  }

  // The operations at the ends. A timeout is in nanoseconds, or is Threads.NO_TIMEOUT.

  /** Called at the start of an operation that can wait. */
  void checkInterruptOnEntry(long timeout) throws InterruptedException {
    Parking.checkNotInterrupted();
  }

  /** If the queue is full, returns false and links {@code waiter}, unless that is null. */
  final boolean tryInsert(E element, boolean atFront, QueueWaiter<E> waiter) {
    Objects.requireNonNull(element);
    QueueWaiter<E> consumer;
    synchronized (lock) {
      consumer = matchConsumer(element);
      if (consumer == null) {
        if (countStored() < capacity) {
          addStored(element, atFront);
          return true;
        }
        if (waiter != null)
          addWaiter(waiter, producers);
        return false;
      }
    }
    consumer.unpark();
    return true;
  }

  /** Passes {@code element} to the first waiting consumer and returns that, or returns null. */
  final QueueWaiter<E> matchConsumer(E element) {
    QueueWaiter<E> consumer = consumers.next;
    if (consumer == consumers)
      return null;
    consumer.element = element;
    consumer.unlink();
    return consumer;
  }

  /** If the queue is empty, returns null and links {@code waiter}, unless that is null. */
  final E tryExtract(boolean atFront, QueueWaiter<E> waiter) {
    E element;
    QueueWaiter<E> producer;
    synchronized (lock) {
      element = pollStored(atFront);
      if (producers.next == producers) {
        if (element == null && waiter != null)
          addWaiter(waiter, consumers);
        return element;
      }
      if (element != null) {
        producer = admitProducer();
      } else { // The capacity is 0.
        producer = producers.next;
        element = producer.element;
        producer.unlink();
      }
    }
    if (producer != null)
      producer.unpark();
    return element;
  }

  final boolean insertBlocking(E element, boolean atFront, long timeout)
      throws InterruptedException {
    Objects.requireNonNull(element);
    checkInterruptOnEntry(timeout);
    return tryInsert(element, atFront, null) || awaitInsertion(element, atFront, timeout);
  }

  @OutOfLine
  private boolean awaitInsertion(E element, boolean atFront, long timeout)
      throws InterruptedException {
    backOff(capacity);
    QueueWaiter<E> waiter = new QueueWaiter<E>(element, atFront);
    return tryInsert(element, atFront, waiter) || awaitCompletion(waiter, timeout);
  }

  E extractBlocking(boolean atFront, long timeout) throws InterruptedException {
    checkInterruptOnEntry(timeout);
    E element = tryExtract(atFront, null);
    return element != null ? element : awaitExtraction(atFront, timeout);
  }

  @OutOfLine
  private E awaitExtraction(boolean atFront, long timeout) throws InterruptedException {
    backOff(0);
    QueueWaiter<E> waiter = new QueueWaiter<E>(null, atFront);
    E element = tryExtract(atFront, waiter);
    return element == null && awaitCompletion(waiter, timeout) ? waiter.element : element;
  }

  /**
   * Lets the other side process a batch without contention, starting from {@code blockedSize}
   * elements. The spin grows while that succeeds, and otherwise shrinks, to keep the latency low.
   */
  @Requires("threads")
  private void backOff(int blockedSize) {
    if (capacity < 2 * MIN_BATCH_SIZE)
      return;
    int pauseCount = backoffPauseCount + 8;
    Backoff.pause(pauseCount);
    int batchSize = Math.abs(countStored() - blockedSize);
    backoffPauseCount = batchSize >= MIN_BATCH_SIZE && batchSize <= capacity / 2
                            ? Math.min(2 * pauseCount, MAX_BACKOFF_PAUSE_COUNT)
                            : pauseCount / 2;
  }

  /** Returns false after the timeout. */
  final boolean awaitCompletion(QueueWaiter<E> waiter, long timeout) throws InterruptedException {
    if (waiter.awaitUnlinking(timeout))
      return true;
    synchronized (lock) {
      if (waiter.isUnlinked())
        return true;
      cancelWaiter(waiter);
    }
    Parking.checkNotInterrupted();
    return false;
  }

  final E peekAt(boolean atFront) {
    synchronized (lock) { return peekStored(atFront); }
  }

  public boolean offer(E element) { return tryInsert(element, BACK, null); }

  public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
    return insertBlocking(element, BACK, Parking.toTimeout(timeout, unit));
  }

  public void put(E element) throws InterruptedException {
    insertBlocking(element, BACK, Threads.NO_TIMEOUT);
  }

  public E poll() { return tryExtract(FRONT, null); }

  public E poll(long timeout, TimeUnit unit) throws InterruptedException {
    return extractBlocking(FRONT, Parking.toTimeout(timeout, unit));
  }

  public E take() throws InterruptedException { return extractBlocking(FRONT, Threads.NO_TIMEOUT); }

  public E peek() { return peekAt(FRONT); }

  // The operations on all elements.

  public int size() {
    synchronized (lock) { return countStored(); }
  }

  public int remainingCapacity() {
    synchronized (lock) { return Math.max(capacity - countStored(), 0); }
  }

  public int drainTo(Collection<? super E> target) { return drainTo(target, Integer.MAX_VALUE); }

  /** An element that {@code target} rejects stays in the queue. */
  public int drainTo(Collection<? super E> target, int maxCount) {
    checkDrainTarget(target);
    synchronized (lock) {
      int drainedCount = 0;
      for (int limit = Math.min(maxCount, countStored());
           drainedCount < limit && hasAvailableElement(); drainedCount++) {
        target.add(peekStored(FRONT));
        tryExtract(FRONT, null);
      }
      return drainedCount;
    }
  }

  final void checkDrainTarget(Collection<?> target) {
    if (Objects.requireNonNull(target) == this)
      throw new IllegalArgumentException();
  }

  public boolean removeAll(Collection<?> elements) {
    Objects.requireNonNull(elements);
    return removeMatching(element -> elements.contains(element));
  }

  public boolean retainAll(Collection<?> elements) {
    Objects.requireNonNull(elements);
    return removeMatching(element -> !elements.contains(element));
  }

  public boolean removeIf(Predicate<? super E> filter) { return removeMatching(filter); }

  abstract boolean removeMatching(Predicate<? super E> filter);

  final Object[] takeSnapshot() {
    synchronized (lock) { return copyStored(); }
  }

  public Object[] toArray() { return takeSnapshot(); }

  public <T> T[] toArray(T[] array) { return Arrays.asList(takeSnapshot()).toArray(array); }
}
