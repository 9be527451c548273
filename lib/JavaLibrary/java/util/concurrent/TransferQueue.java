package java.util.concurrent;

/** A blocking queue in which a producer can wait until a consumer has received its element. */
public interface TransferQueue<E> extends BlockingQueue<E> {
  boolean tryTransfer(E element);

  void transfer(E element) throws InterruptedException;

  boolean tryTransfer(E element, long timeout, TimeUnit unit) throws InterruptedException;

  boolean hasWaitingConsumer();

  int getWaitingConsumerCount();
}
