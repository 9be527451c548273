// RUN: %run-configurations %s
import java.util.ArrayList;
import java.util.List;

public class Monitors {
  static final Object lock = new Object();

  /** Each kind of exit unlocks, in the right order with `finally` blocks. */
  static int exitBy(int kind, List<Boolean> held) {
    for (int round = 0; round < 2; round++) {
      try {
        synchronized (lock) {
          try {
            synchronized (held) {
              if (kind == 0)
                return 0;
              if (kind == 1)
                break;
              if (kind == 2)
                continue;
              if (kind == 3)
                throw new IllegalStateException();
            }
          } finally {
            held.add(Thread.holdsLock(lock) && !Thread.holdsLock(held));
          }
        }
      } catch (IllegalStateException expected) {
        held.add(!Thread.holdsLock(lock));
      }
    }
    return kind;
  }

  static synchronized boolean holdsClassLock() { return Thread.holdsLock(Monitors.class); }

  /** More objects than the table has buckets, so many of them share one. */
  static void withAllLocked(Object[] objects, int index, Runnable action) {
    if (index == objects.length) {
      action.run();
      return;
    }
    synchronized (objects[index]) { withAllLocked(objects, index + 1, action); }
  }

  static Object[] createObjects(int count) {
    Object[] objects = new Object[count];
    for (int index = 0; index < count; index++)
      objects[index] = new int[1];
    return objects;
  }

  static void runThreads(int count, Runnable task) {
    List<Thread> threads = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      threads.add(new Thread(task));
      threads.getLast().start();
    }
    try {
      for (Thread thread : threads)
        thread.join();
    } catch (InterruptedException unexpected) {
      throw new AssertionError(unexpected);
    }
  }

  static int turn;

  /** Threads take turns on each counter, re-entering it and waiting in it. */
  static void incrementInTurn(Object[] counters) {
    int number;
    synchronized (lock) { number = turn++; }
    for (int round = 0; round < 2000; round++) {
      int[] counter = (int[])counters[round % counters.length];
      synchronized (counter) {
        synchronized (counter) {
          try {
            while (counter[0] % 3 != number)
              counter.wait();
          } catch (InterruptedException unexpected) {
            throw new AssertionError(unexpected);
          }
        }
        counter[0]++;
        counter.notifyAll();
      }
    }
  }

  static void overflowStack() {
    synchronized (lock) { overflowStack(); }
  }

  public static void main(String[] arguments) throws InterruptedException {
    for (int kind = 0; kind < 5; kind++) {
      List<Boolean> held = new ArrayList<>();
      System.out.println(exitBy(kind, held) + " " + held + " " + Thread.holdsLock(lock));
    }
    System.out.println(holdsClassLock() + " " + Thread.holdsLock(Monitors.class));
    try {
      lock.notify();
    } catch (IllegalMonitorStateException expected) {
      System.out.println(expected);
    }

    Object[] counters = createObjects(20);
    withAllLocked(createObjects(6000), 0, () -> runThreads(3, () -> incrementInTurn(counters)));
    System.out.println(((int[])counters[0])[0] + " " + ((int[])counters[19])[0]);

    runThreads(1, () -> {
      try {
        overflowStack();
      } catch (StackOverflowError expected) {
        System.out.println("overflow " + Thread.holdsLock(lock));
      }
    });
    synchronized (lock) {
      lock.wait(1);
      Thread blocked = new Thread(() -> {
        synchronized (lock) { System.out.println("entered");
    }
  });
  blocked.start();
  while (blocked.getState() != Thread.State.BLOCKED)
    Thread.yield();
  Thread.currentThread().interrupt();
  try {
    System.out.println("blocked");
    lock.wait();
  } catch (InterruptedException expected) {
    System.out.println(expected + " " + Thread.interrupted() + " " + Thread.holdsLock(lock));
  }
}
}
}
