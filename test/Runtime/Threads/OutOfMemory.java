// Each of several threads that exhaust the heap at once gets its own OutOfMemoryError.
// RUN: env MINCC_HEAP_LIMIT=24M %run-configurations %s
// CHECK: 4 threads recovered
public class OutOfMemory {
  record Link(Link next, long[] payload) {}

  static int recoveredCount;

  static void exhaustHeap() {
    try {
      for (Link list = null;;)
        if ((list = new Link(list, new long[20])).payload.length != 20)
          System.out.println(list);
    } catch (OutOfMemoryError expected) {
      synchronized (OutOfMemory.class) { recoveredCount++; }
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    Thread[] threads = new Thread[4];
    for (int index = 0; index < threads.length; index++)
      threads[index] = new Thread(OutOfMemory::exhaustHeap);
    for (Thread thread : threads)
      thread.start();
    for (Thread thread : threads)
      thread.join();
    System.out.println(recoveredCount + " threads recovered");
  }
}
