// A collection does not wait for a thread that never allocates: each of these runs for hours.
// RUN: %run-configurations %s
// CHECK: collected 20 times, sum 4950

public class Safepoints {
  static long sink;

  static long countCalls(int depth) {
    return depth < 2 ? 1 : countCalls(depth - 1) + countCalls(depth - 2);
  }

  /** Strength reduction leaves only a pointer outside the array, which must stay alive. */
  static void sumWithOffset(int offset) {
    int[] elements = new int[1000];
    for (int index = 0; index < elements.length; index++)
      elements[index] = 1;
    for (long round = 0; round < Long.MAX_VALUE; round++) {
      int sum = 0;
      for (int index = offset; index < offset + 1000; index++)
        sum += elements[index - offset];
      if (sum != 1000)
        System.out.println("the array was freed");
      elements[(int)(round & 511)] = sum / 1000;
    }
  }

  static void startDaemon(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
  }

  public static void main(String[] arguments) throws InterruptedException {
    startDaemon(() -> {
      for (;;) {
      }
    });
    startDaemon(() -> {
      long hash = 1;
      for (long index = 0; index < Long.MAX_VALUE; index++)
        hash = hash * 31 + (hash >>> 7);
      sink = hash;
    });
    startDaemon(() -> sink = countCalls(90));
    startDaemon(() -> sumWithOffset(100_000 + arguments.length));
    int[] live = new int[100];
    int count = 0, sum = 0;
    for (; count < 20; count++) {
      Thread.sleep(1);
      System.gc();
      for (int index = 0; index < live.length; index++)
        live[index] = new int[1000 + index].length - 1000;
    }
    for (int element : live)
      sum += element;
    System.out.println("collected " + count + " times, sum " + sum);
  }
}
