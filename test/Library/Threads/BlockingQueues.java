// The blocking queues: bounds, iterators, interrupts, waiting threads, and many producers.
// RUN: %run-configurations %s %S/../Inputs/Show.java

import java.util.*;
import java.util.concurrent.*;

public class BlockingQueues {
  interface Task {
    void run() throws Exception;
  }

  record Timeout(int id, long deadline) implements Delayed {
    public long getDelay(TimeUnit unit) {
      return unit.convert(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }

    public int compareTo(Delayed other) {
      return Long.signum(deadline - ((Timeout)other).deadline);
    }
  }

  static void printOutcome(Callable<Object> operation) {
    try {
      System.out.print(operation.call() + " ");
    } catch (Exception exception) {
      System.out.print(exception + " ");
    }
  }

  static Thread startThread(Task task) {
    Thread thread = new Thread(() -> {
      try {
        task.run();
      } catch (Exception exception) {
        System.out.println(exception);
      }
    });
    thread.start();
    return thread;
  }

  static Thread startAndAwaitBlocking(Task task) {
    Thread thread = startThread(task);
    while (thread.getState() != Thread.State.WAITING)
      Thread.yield();
    return thread;
  }

  static void testOneThread(BlockingQueue<Integer> queue) {
    for (int element : new int[] {5, 3, 8, 1, 9, 7})
      printOutcome(() -> queue.add(element));
    printOutcome(() -> queue.offer(4, 1, TimeUnit.MILLISECONDS));
    printOutcome(() -> queue.offer(null));
    printOutcome(() -> queue.drainTo(queue));
    Show.values(queue, queue.remainingCapacity(), queue.spliterator().characteristics());
    Iterator<Integer> cursor = queue.iterator();
    Show.values(queue.poll(), queue.remove(8), queue.offer(6), queue.contains(null));
    while (cursor.hasNext()) {
      int element = cursor.next();
      System.out.print(element + " ");
      if (element % 4 == 1)
        cursor.remove();
    }
    List<Integer> drained = new ArrayList<>();
    Show.values(queue.drainTo(drained, 1), drained, queue.stream().toList());
    for (Callable<Object> operation :
         List.<Callable<Object>>of(()
                                       -> queue.offer(2, 0, TimeUnit.SECONDS),
                                   queue::take, () -> queue.poll(0, TimeUnit.SECONDS))) {
      Thread.currentThread().interrupt();
      printOutcome(operation);
      printOutcome(Thread::interrupted);
    }
    queue.clear();
    printOutcome(() -> queue.poll(1, TimeUnit.MILLISECONDS));
    System.out.println();
  }

  static void testManyThreads(BlockingQueue<Integer> queue) throws Exception {
    int pairCount = 3, elementCount = 2000;
    long[] sums = new long[pairCount];
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < pairCount; i++) {
      int index = i;
      threads.add(startThread(() -> {
        for (int element = 0; element < elementCount; element++)
          if (index != 0 || !queue.offer(element, 1, TimeUnit.MICROSECONDS))
            queue.put(element);
      }));
      threads.add(startThread(() -> {
        for (int count = 0; count < elementCount; count++) {
          Integer element = index == 0 ? queue.poll(1, TimeUnit.MICROSECONDS) : null;
          sums[index] += element != null ? element : queue.take();
        }
      }));
    }
    for (Thread thread : threads)
      thread.join();
    Thread consumer = startAndAwaitBlocking(queue::take);
    consumer.interrupt();
    consumer.join();
    Show.values(sums[0] + sums[1] + sums[2], queue.isEmpty());
  }

  static void testWaitingProducers() throws Exception {
    BlockingDeque<Integer> deque = new LinkedBlockingDeque<>(2);
    deque.addAll(List.of(1, 2));
    Thread producer = startAndAwaitBlocking(() -> deque.putFirst(0));
    deque.removeIf(element -> element == 2);
    producer.join();
    Show.values(deque.toString(), deque.descendingIterator().next(), deque.takeLast());

    TransferQueue<Integer> queue = new LinkedTransferQueue<>(List.of(1));
    Thread first = startAndAwaitBlocking(() -> queue.transfer(2));
    Thread second = startAndAwaitBlocking(() -> queue.transfer(3));
    Show.values(queue.tryTransfer(4), queue.tryTransfer(5, 1, TimeUnit.MILLISECONDS), queue);
    queue.remove(3);
    second.join();
    Show.values(queue.take(), first.isAlive(), queue.take());
    first.join();
    Thread consumer = startAndAwaitBlocking(queue::take);
    Show.values(queue.getWaitingConsumerCount(), queue.tryTransfer(6));
    consumer.join();
  }

  /** A producer may run while the target of drainTo does, and a rejected element stays. */
  static void testDrainTarget() {
    BlockingQueue<Integer> queue = new LinkedBlockingQueue<>(List.of(1, 2, 3));
    List<Integer> target = new ArrayList<>() {
      public boolean add(Integer element) {
        if (element == 2)
          throw new IllegalStateException("rejected");
        CompletableFuture.runAsync(() -> queue.add(4), task -> new Thread(task).start()).join();
        return super.add(element);
      }
    };
    printOutcome(() -> queue.drainTo(target));
    Show.values(target, queue);
  }

  static void testDelays() throws Exception {
    DelayQueue<Timeout> queue = new DelayQueue<>();
    Thread consumer = startAndAwaitBlocking(() -> Show.values(queue.take().id, queue.take().id));
    long now = System.nanoTime();
    queue.put(new Timeout(3, now + TimeUnit.DAYS.toNanos(1)));
    queue.put(new Timeout(1, now + 1_000_000));
    queue.put(new Timeout(2, now + 2_000_000));
    consumer.join();
    Show.values(queue.poll(), queue.poll(1, TimeUnit.MILLISECONDS), queue.peek().id,
                queue.drainTo(new ArrayList<>()));
    printOutcome(queue::remove);
    Show.values(queue.size());
  }

  public static void main(String[] arguments) throws Exception {
    for (BlockingQueue<Integer> queue : List.<BlockingQueue<Integer>>of(
             new ArrayBlockingQueue<>(5), new LinkedBlockingQueue<>(), new LinkedBlockingDeque<>(5),
             new LinkedTransferQueue<>(), new PriorityBlockingQueue<>(), new SynchronousQueue<>(),
             new SynchronousQueue<>(true))) {
      System.out.println(queue.getClass().getName());
      testOneThread(queue);
      testManyThreads(queue);
    }
    testWaitingProducers();
    testDelays();
    testDrainTarget();
  }
}
