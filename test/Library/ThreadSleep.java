// Sleeping and interruption of the main thread.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.concurrent.TimeUnit;

public class ThreadSleep {
  public static void main(String[] arguments) throws InterruptedException {
    long start = System.nanoTime();
    TimeUnit.MILLISECONDS.sleep(5);
    Show.values(System.nanoTime() - start >= 5_000_000, Thread.currentThread().getName());
    Thread.currentThread().interrupt();
    for (int i = 0; i < 2; i++) {
      Show.outcome(() -> {
        Thread.sleep(1);
        return "slept";
      });
    }
  }
}
