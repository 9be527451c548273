// The locks exclude threads, queue them in order, and let them cancel a wait.
// RUN: %run-configurations %s
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.function.BooleanSupplier;

public class Locks {
  interface Task {
    void run() throws Exception;
  }

  /** Not reentrant, and any thread may release it. */
  static class Mutex extends AbstractQueuedSynchronizer {
    volatile boolean throwsWhenFree;

    protected boolean tryAcquire(int argument) {
      if (throwsWhenFree && getState() == 0 && argument == 2)
        throw new IllegalStateException("from tryAcquire");
      return compareAndSetState(0, 1);
    }

    protected boolean tryRelease(int argument) {
      setState(0);
      return true;
    }

    protected boolean isHeldExclusively() { return getState() == 1; }
  }

  static class Threshold extends AbstractQueuedLongSynchronizer {
    protected long tryAcquireShared(long minimum) { return getState() - minimum; }

    protected boolean tryReleaseShared(long value) {
      setState(value);
      return true;
    }
  }

  static final List<Thread> threads = new ArrayList<>();
  static int first, second;

  static void runOrReport(Task task) {
    try {
      task.run();
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  static Thread start(Task task) {
    Thread thread = new Thread(() -> runOrReport(task));
    threads.add(thread);
    thread.start();
    return thread;
  }

  static Thread startBlocked(Task task) {
    Thread thread = start(task);
    waitUntil(() -> thread.getState() == Thread.State.WAITING);
    return thread;
  }

  static void joinAll() throws InterruptedException {
    for (Thread thread : threads)
      thread.join();
    threads.clear();
  }

  static void waitUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean())
      Thread.yield();
  }

  static void printState(Object lock) {
    String text = lock.toString();
    System.out.println(text.substring(text.indexOf('[')));
  }

  static void checkExclusion(Lock writeLock, Lock readLock) throws Exception {
    first = second = 0;
    for (int t = 0; t < 4; t++) {
      boolean isTimed = t == 0;
      start(() -> {
        for (int i = 0; i < 3000; i++) {
          if (isTimed)
            while (!writeLock.tryLock(i % 50, TimeUnit.MICROSECONDS)) {
            }
          else
            writeLock.lock();
          first++;
          if (i % 1000 == 0)
            Thread.yield();
          second++;
          writeLock.unlock();
          readLock.lockInterruptibly();
          if (first != second)
            System.out.println("a reader saw a partial update");
          readLock.unlock();
        }
      });
    }
    joinAll();
    System.out.println(first + " " + second);
  }

  static void checkQueue() throws Exception {
    ReentrantLock lock = new ReentrantLock(true);
    lock.lock();
    for (int t = 0; t < 4; t++) {
      int index = t;
      startBlocked(() -> {
        lock.lockInterruptibly();
        System.out.println("acquired " + index);
        lock.unlock();
      });
    }
    printState(lock);
    System.out.println(lock.getQueueLength() + " " + lock.hasQueuedThread(threads.get(2)));
    for (int index : new int[] {2, 0}) {
      threads.get(index).interrupt();
      threads.get(index).join();
    }
    start(lock::unlock).join();
    start(() -> System.out.println(lock.tryLock(2, TimeUnit.MILLISECONDS))).join();
    lock.unlock();
    joinAll();
    printState(lock);
  }

  static void checkCondition(Lock lock) throws Exception {
    Condition condition = lock.newCondition();
    runOrReport(condition::signal);
    runOrReport(condition::await);
    for (int t = 0; t < 4; t++) {
      int index = t;
      startBlocked(() -> {
        lock.lock();
        lock.lock();
        try {
          if (index == 1)
            condition.awaitUninterruptibly();
          else
            condition.await();
          System.out.println("signalled " + index + " " + Thread.interrupted());
        } finally {
          lock.unlock();
          lock.unlock();
        }
      });
    }
    threads.get(1).interrupt();
    threads.get(0).interrupt();
    threads.get(0).join();
    lock.lock();
    System.out.println(condition.await(1, TimeUnit.MILLISECONDS) + " " +
                       (condition.awaitNanos(Long.MIN_VALUE) < 0) + " " +
                       condition.awaitUntil(new Date(0)));
    if (lock instanceof ReentrantLock reentrant) {
      System.out.println(reentrant.getWaitQueueLength(condition));
      runOrReport(() -> reentrant.hasWaiters(new ReentrantLock().newCondition()));
    }
    condition.signal();
    condition.signalAll();
    threads.get(3).interrupt(); // It follows the signal, so the wait returns normally.
    lock.unlock();
    joinAll();
  }

  static void checkReadWrite() throws Exception {
    ReentrantReadWriteLock outer = new ReentrantReadWriteLock(), lock =
                                                                     new ReentrantReadWriteLock();
    outer.readLock().lock();
    lock.writeLock().lock();
    lock.readLock().lock();
    lock.writeLock().unlock();
    start(lock.readLock()::unlock).join();
    startBlocked(() -> {
      lock.writeLock().lock();
      System.out.println("writer");
      lock.writeLock().unlock();
    });
    startBlocked(() -> {
      lock.readLock().lock();
      System.out.println("reader");
      lock.readLock().unlock();
    });
    outer.readLock().unlock();
    lock.readLock().lock();
    System.out.println(lock.getReadHoldCount() + " " + lock.writeLock().tryLock());
    printState(lock);
    lock.readLock().unlock();
    lock.readLock().unlock();
    joinAll();
  }

  static void checkStamps() {
    StampedLock lock = new StampedLock();
    long optimistic = lock.tryOptimisticRead(), read = lock.tryConvertToReadLock(optimistic);
    long write = lock.tryConvertToWriteLock(read);
    System.out.println(lock.validate(optimistic) + " " + lock.tryOptimisticRead() + " " +
                       lock.tryReadLock() + " " + lock.tryConvertToWriteLock(optimistic));
    printState(lock);
    runOrReport(() -> lock.unlockRead(read));
    long downgraded = lock.tryConvertToReadLock(write);
    System.out.println(optimistic + " " + read + " " + write + " " + downgraded);
    runOrReport(() -> lock.unlock(write));
    for (int i = 0; i < 200; i++)
      lock.readLock();
    printState(lock);
    for (int i = 0; i < 200; i++)
      lock.unlock(downgraded);
    System.out.println(lock.validate(lock.tryConvertToOptimisticRead(downgraded)) + " " +
                       lock.tryUnlockRead() + " " + lock.tryUnlockWrite() + " " + lock.validate(0) +
                       " " + lock.tryConvertToWriteLock(0) + " " + lock.tryConvertToReadLock(0));
  }

  static void checkCustomSynchronizers() throws Exception {
    Mutex mutex = new Mutex();
    mutex.acquire(1);
    Thread failing = startBlocked(() -> mutex.acquire(2));
    startBlocked(() -> mutex.acquire(1));
    System.out.println(mutex.getFirstQueuedThread() == failing && mutex.hasQueuedPredecessors());
    printState(mutex);
    mutex.throwsWhenFree = true;
    mutex.release(1);
    joinAll();
    AbstractQueuedSynchronizer.ConditionObject condition = mutex.new ConditionObject();
    System.out.println(mutex.owns(condition) + " " + condition.await(1, TimeUnit.MICROSECONDS));
    printState(mutex);
    runOrReport(() -> mutex.acquireShared(1));

    Threshold threshold = new Threshold();
    for (int t = 0; t < 3; t++)
      startBlocked(() -> threshold.acquireSharedInterruptibly(1L << 40));
    System.out.println(threshold.getSharedQueuedThreads().size());
    threshold.releaseShared(1L << 41);
    joinAll();
    printState(threshold);
  }

  static void checkParking() throws Exception {
    Thread parked = startBlocked(() -> {
      while (!Thread.currentThread().isInterrupted())
        LockSupport.park("blocker");
    });
    System.out.println(LockSupport.getBlocker(parked));
    parked.interrupt();
    joinAll();
    System.out.println(LockSupport.getBlocker(parked));
  }

  public static void main(String[] args) throws Exception {
    for (boolean isFair : new boolean[] {false, true}) {
      Lock lock = new ReentrantLock(isFair);
      checkExclusion(lock, lock);
      ReadWriteLock pair = new ReentrantReadWriteLock(isFair);
      checkExclusion(pair.writeLock(), pair.readLock());
    }
    StampedLock stamped = new StampedLock();
    checkExclusion(stamped.asWriteLock(), stamped.asReadLock());
    checkQueue();
    checkCondition(new ReentrantLock());
    checkCondition(new ReentrantReadWriteLock().writeLock());
    checkReadWrite();
    checkStamps();
    checkCustomSynchronizers();
    checkParking();
  }
}
