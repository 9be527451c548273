// A thread gets the stack size that it requests, and a thousand can exist at once.
// RUN: %run-configurations %s

public class Stacks {
  static int arrivedCount;

  static long sumTo(int n) { return n == 0 ? 0 : (sumTo(n - 1) + n) % 1_000_000_007; }

  static synchronized void waitForAll(int threadCount) {
    if (++arrivedCount == threadCount)
      Stacks.class.notifyAll();
    try {
      while (arrivedCount != threadCount)
        Stacks.class.wait();
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    Thread[] threads = new Thread[1000];
    for (int i = 0; i < threads.length; i++)
      (threads[i] = new Thread(() -> waitForAll(threads.length))).start();
    for (Thread thread : threads)
      thread.join();
    System.out.println(arrivedCount); // CHECK: 1000

    // CHECK-NEXT: 986000
    // CHECK-NEXT: Exception in thread "deep" java.lang.IllegalStateException
    // CHECK-NEXT: at Stacks.lambda$main$1(Stacks.java:[[@LINE+4]])
    // CHECK-NEXT: at {{.*}}java.lang.Thread.run(Thread.java:
    new Thread(null, () -> {
      System.out.println(sumTo(2_000_000)); // CHECK-NOT: at
      throw new IllegalStateException();
    }, "deep", 1 << 28).start();
  }
}
