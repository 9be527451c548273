// The only thread of a program can park, and its timed waits expire.
// RUN: %run-configurations %s
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class LocksWithoutThreads {
  public static void main(String[] args) throws Exception {
    LockSupport.unpark(Thread.currentThread());
    LockSupport.park();
    LockSupport.parkNanos(1000);
    LockSupport.parkUntil(0);
    Thread.currentThread().interrupt();
    LockSupport.park();
    System.out.println(Thread.interrupted());

    ReentrantLock lock = new ReentrantLock();
    lock.lock();
    lock.lock();
    System.out.println(lock.newCondition().await(1, TimeUnit.MILLISECONDS) + " " +
                       lock.getHoldCount());
    CountDownLatch latch = new CountDownLatch(1);
    System.out.println(latch.await(1, TimeUnit.MILLISECONDS));
    latch.countDown();
    latch.await();
    System.out.println(new Semaphore(1).tryAcquire(2, 1, TimeUnit.MILLISECONDS) + " " +
                       new CyclicBarrier(1).await() + " " + new Phaser(1).arriveAndAwaitAdvance());
  }
}
