package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Objects;
import mincc.Threads;
import mincc.concurrent.Parking;

/** An unbounded transfer queue. A producer waits until its element has left the buffer. */
public class LinkedTransferQueue<E>
    extends RingBlockingQueue<E> implements TransferQueue<E>, Serializable {
  public LinkedTransferQueue() { super(UNBOUNDED); }

  public LinkedTransferQueue(Collection<? extends E> elements) {
    this();
    insertInitialElements(elements);
  }

  public boolean add(E element) { return tryInsert(element, BACK, null); }

  public void put(E element) { tryInsert(element, BACK, null); }

  public boolean offer(E element, long timeout, TimeUnit unit) {
    return tryInsert(element, BACK, null);
  }

  public int remainingCapacity() { return UNBOUNDED; }

  public int drainTo(Collection<? super E> target, int maxCount) {
    return drainWithoutLock(target, maxCount);
  }

  public boolean tryTransfer(E element) { return startTransfer(element, null); }

  public void transfer(E element) throws InterruptedException {
    Objects.requireNonNull(element);
    Parking.checkNotInterrupted();
    transferBlocking(element, Threads.NO_TIMEOUT);
  }

  public boolean tryTransfer(E element, long timeout, TimeUnit unit) throws InterruptedException {
    return transferBlocking(element, Parking.toTimeout(timeout, unit));
  }

  public boolean hasWaitingConsumer() {
    synchronized (lock) { return consumers.next != consumers; }
  }

  public int getWaitingConsumerCount() {
    synchronized (lock) {
      int count = 0;
      for (QueueWaiter<E> waiter = consumers.next; waiter != consumers; waiter = waiter.next)
        count++;
      return count;
    }
  }

  private boolean transferBlocking(E element, long timeout) throws InterruptedException {
    QueueWaiter<E> waiter = new QueueWaiter<E>(element, BACK);
    return startTransfer(element, waiter) || awaitCompletion(waiter, timeout);
  }

  /** If no consumer waits, returns false and enqueues {@code waiter}, unless that is null. */
  private boolean startTransfer(E element, QueueWaiter<E> waiter) {
    Objects.requireNonNull(element);
    QueueWaiter<E> consumer;
    synchronized (lock) {
      consumer = matchConsumer(element);
      if (consumer == null && waiter != null) {
        buffer.add(element, BACK);
        waiter.stamp = buffer.getLastStamp();
        addWaiter(waiter, producers);
      }
    }
    if (consumer != null)
      consumer.unpark();
    return consumer != null;
  }

  final void checkInterruptOnEntry(long timeout) throws InterruptedException {
    if (timeout == Threads.NO_TIMEOUT)
      Parking.checkNotInterrupted();
  }

  final void cancelWaiter(QueueWaiter<E> waiter) {
    if (waiter.element != null)
      buffer.removeByStamp(waiter.stamp, 0);
    waiter.unlink();
  }

  final QueueWaiter<E> admitProducer() {
    QueueWaiter<E> producer = producers.next;
    return unlinkIfTransferred(producer) ? producer : null;
  }

  final void admitProducers() {
    for (QueueWaiter<E> producer = producers.next; producer != producers; producer = producer.next)
      if (unlinkIfTransferred(producer))
        producer.unpark();
  }

  private boolean unlinkIfTransferred(QueueWaiter<E> producer) {
    if (buffer.containsStamp(producer.stamp))
      return false;
    producer.unlink();
    return true;
  }
}
