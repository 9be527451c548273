// Latches, semaphores, barriers, phasers, exchangers and atomic variables lose no update or
// wake-up. RUN: %run-configurations %s
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Synchronizers {
  interface Task {
    void run(int index) throws Exception;
  }

  static final int THREAD_COUNT = 4;

  static void runOrReport(Task task, int index) {
    try {
      task.run(index);
    } catch (Exception | Error e) {
      System.out.println(e.toString().split("@")[0]);
    }
  }

  static void runInParallel(int threadCount, Task task) throws InterruptedException {
    CountDownLatch started = new CountDownLatch(threadCount);
    CountDownLatch finished = new CountDownLatch(threadCount);
    for (int t = 0; t < threadCount; t++) {
      int index = t;
      new Thread(() -> {
        started.countDown();
        runOrReport(unused -> started.await(), index);
        runOrReport(task, index);
        finished.countDown();
      }).start();
    }
    finished.await();
  }

  static void printState(Object synchronizer) {
    String text = synchronizer.toString();
    System.out.println(text.substring(text.indexOf('[')));
  }

  static void checkAtomics() throws Exception {
    AtomicInteger integer = new AtomicInteger();
    AtomicLong wide = new AtomicLong();
    AtomicReference<Integer> boxed = new AtomicReference<>(0);
    AtomicLongArray array = new AtomicLongArray(2);
    AtomicStampedReference<String> stamped = new AtomicStampedReference<>("", 0);
    LongAdder adder = new LongAdder();
    DoubleAdder doubleAdder = new DoubleAdder();
    LongAccumulator minimum = new LongAccumulator(Math::min, Long.MAX_VALUE);
    AtomicLong drained = new AtomicLong();
    for (int repetition = 0; repetition < 5; repetition++) {
      runInParallel(THREAD_COUNT, index -> {
        for (int i = 0; i < 4000; i++) {
          integer.incrementAndGet();
          wide.addAndGet(Integer.MAX_VALUE);
          boxed.updateAndGet(value -> value + 1);
          array.accumulateAndGet(i % 2, 3, Long::sum);
          int stamp;
          do
            stamp = stamped.getStamp();
          while (!stamped.compareAndSet("", "", stamp, stamp + 1));
          adder.add(2);
          doubleAdder.add(0.5);
          minimum.accumulate(10_000 - i - index);
          if (i % 1000 == 0)
            drained.addAndGet(adder.sumThenReset());
        }
      });
    }
    System.out.println(integer + " " + wide + " " + boxed + " " + array + " " + stamped.getStamp());
    System.out.println(drained.get() + adder.sum() + " " + doubleAdder + " " +
                       minimum.getThenReset() + " " + minimum);
  }

  static void checkSemaphore(boolean isFair) throws Exception {
    Semaphore semaphore = new Semaphore(3, isFair);
    AtomicInteger heldCount = new AtomicInteger();
    runInParallel(THREAD_COUNT, index -> {
      for (int i = 0; i < 2000; i++) {
        int count = i % 3 + 1;
        semaphore.acquire(count);
        if (heldCount.addAndGet(count) > 3)
          System.out.println("too many permits");
        heldCount.addAndGet(-count);
        semaphore.release(count);
      }
    });
    System.out.println(semaphore.tryAcquire(4, 1, TimeUnit.MILLISECONDS));
    runOrReport(semaphore::release, Integer.MAX_VALUE);
    runOrReport(semaphore::acquire, -1);
    System.out.println(semaphore.drainPermits());
    printState(semaphore);
  }

  static void checkBarrier() throws Exception {
    int[] tripCount = {0};
    AtomicInteger indexSum = new AtomicInteger();
    CyclicBarrier barrier = new CyclicBarrier(THREAD_COUNT, () -> {
      if (++tripCount[0] > 100)
        throw new IllegalStateException("from the action");
    });
    runInParallel(THREAD_COUNT, index -> {
      try {
        while (true)
          indexSum.addAndGet(barrier.await());
      } catch (BrokenBarrierException expected) {
        indexSum.addAndGet(1000);
      }
    });
    System.out.println(indexSum + " " + barrier.isBroken() + " " + barrier.getNumberWaiting());
    barrier.reset();
    runOrReport(index -> barrier.await(1, TimeUnit.MILLISECONDS), 0);
    runOrReport(index -> barrier.await(), 0);
    barrier.reset();
    Thread.currentThread().interrupt();
    runOrReport(index -> barrier.await(), 0);
    System.out.println(barrier.isBroken());
  }

  static void checkPhaser() throws Exception {
    Phaser root = new Phaser();
    Phaser[] children = {new Phaser(root, 2), new Phaser(root)};
    children[1].bulkRegister(2);
    printState(root);
    runInParallel(THREAD_COUNT, index -> {
      for (int phase = 1; phase <= 20 * (index + 1); phase++)
        if (children[index / 2].arriveAndAwaitAdvance() != phase)
          System.out.println("skipped a phase");
      children[index / 2].arriveAndDeregister();
    });
    printState(root);
    printState(children[0]);

    Phaser limited = new Phaser(1) {
      protected boolean onAdvance(int phase, int parties) { return phase == 1; }
    };
    for (int i = 0; i < 3; i++)
      System.out.println(limited.arriveAndAwaitAdvance());
    printState(limited);

    Phaser phaser = new Phaser();
    runOrReport(index -> phaser.arrive(), 0);
    runOrReport(phaser::bulkRegister, 65536);
    System.out.println(phaser.bulkRegister(3) + " " + phaser.arrive());
    runOrReport(phase -> phaser.awaitAdvanceInterruptibly(phase, 1, TimeUnit.MILLISECONDS), 0);
    phaser.forceTermination();
    System.out.println(phaser.awaitAdvance(0) + " " + phaser.register());
    printState(phaser);
  }

  static void checkExchanger() throws Exception {
    Exchanger<Integer> exchanger = new Exchanger<>();
    runOrReport(item -> exchanger.exchange(item, 1, TimeUnit.MILLISECONDS), 0);
    runInParallel(2, index -> {
      for (int i = 0; i < 200; i++)
        if (exchanger.exchange(2 * i + index) != 2 * i + 1 - index)
          System.out.println("received the wrong item");
    });
  }

  public static void main(String[] args) throws Exception {
    checkAtomics();
    checkSemaphore(false);
    checkSemaphore(true);
    checkBarrier();
    checkPhaser();
    checkExchanger();
  }
}
