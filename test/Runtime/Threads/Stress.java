// Eight threads allocate, throw, format and race on arrays of references, while the collector runs
// often and verifies the heap. The arguments are the seed and the number of steps of each thread.
// RUN: env MINCC_GC_STRESS=300 %run-configurations %s --args="1 4000"
// CHECK: 8 threads finished, 0 errors
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.SplittableRandom;

public class Stress {
  static final int THREAD_COUNT = 8;

  /** Its fields determine each other, so a freed or half-built object is detected. */
  record Node(int key, String text, int[] copies, Node next) {
    static Node create(int key, int length, Node next) {
      int[] copies = new int[length];
      Arrays.fill(copies, key);
      return new Node(key, "key " + key, copies, next);
    }

    void verify() {
      for (Node node = this; node != null; node = node.next) {
        check(node.text.equals("key " + node.key), "text");
        for (int copy : node.copies)
          check(copy == node.key, "copies");
      }
    }
  }

  /** Every thread replaces the rows and their elements, without synchronisation. */
  static final Node[][] rows = new Node[16][4];
  static final Object[] locks = {new Object(), new Object(), new Object()};
  static final long[] lockedCounts = new long[locks.length];
  static int errorCount, finishedCount;
  static long expectedLockedCount;

  static void check(boolean condition, String subject) {
    if (!condition)
      reportError(subject);
  }

  static synchronized void reportError(String subject) {
    errorCount++;
    System.out.println("corrupt " + subject);
  }

  static void throwAtDepth(int depth, Node node, Object lock) {
    synchronized (lock) {
      if (depth == 0)
        throw new IllegalStateException(node.text);
      throwAtDepth(depth - 1, Node.create(node.key, depth, null), lock);
    }
  }

  /** Returns the number of increments of lockedCounts. */
  static int runStep(SplittableRandom random) {
    int key = random.nextInt(), rowIndex = random.nextInt(rows.length);
    Node[] row = rows[rowIndex];
    int index = random.nextInt(row.length);
    switch (random.nextInt(10)) {
    case 0 -> row[index] = Node.create(key, random.nextInt(50) == 0 ? 3000 : 5, null);
    case 1 -> row[index] = Node.create(key, 1, random.nextInt(4) == 0 ? null : row[0]);
    case 2 -> rows[rowIndex] = Arrays.copyOf(row, 1 + random.nextInt(key % 40 == 0 ? 3000 : 40));
    case 3 -> {
      Node[] source = rows[random.nextInt(rows.length)];
      System.arraycopy(source, 0, row, index, Math.min(source.length, row.length - index));
    }
    case 4 -> {
      for (Node node : row.clone())
        if (node != null)
          node.verify();
    }
    case 5 -> {
      try { // The row may be replaced by a shorter one between the two loads.
        for (int column = 0; column < rows[rowIndex].length; column++)
          if (rows[rowIndex][column] instanceof Node node)
            check(node.copies.length != 0, "length");
      } catch (ArrayIndexOutOfBoundsException expected) {
        check(expected.getMessage().startsWith("Index"), "message");
      }
    }
    case 6 -> {
      Object lock = new Object();
      try {
        throwAtDepth(1 + random.nextInt(6), Node.create(key, 1, null), lock);
      } catch (IllegalStateException expected) {
        check(expected.getMessage().equals("key " + key) && !Thread.holdsLock(lock), "exception");
        check(expected.getStackTrace()[0].getMethodName().equals("throwAtDepth"), "trace");
      }
    }
    case 7 ->
      check(String.format("%d %5.1f %s", key, 2.25 * index, "x").startsWith(key + " "), "format");
    case 8 -> {
      Node node = row[index];
      int hash = System.identityHashCode(node);
      WeakReference<Node> weak = new WeakReference<>(node);
      Node.create(key, 20, node).verify();
      check(weak.get() == node && System.identityHashCode(node) == hash, "identity");
    }
    default -> {
      int lockIndex = random.nextInt(locks.length);
      synchronized (locks[lockIndex]) {
        long count = lockedCounts[lockIndex];
        Node.create(key, 2, null).verify();
        lockedCounts[lockIndex] = count + 1;
      }
      return 1;
    }
    }
    return 0;
  }

  static void runSteps(SplittableRandom random, long stepCount) {
    long lockedCount = 0;
    for (long step = 0; step < stepCount; step++)
      lockedCount += runStep(random);
    synchronized (Stress.class) {
      expectedLockedCount += lockedCount;
      finishedCount++;
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    SplittableRandom seeds = new SplittableRandom(Long.parseLong(arguments[0]));
    Thread[] threads = new Thread[THREAD_COUNT];
    for (int index = 0; index < THREAD_COUNT; index++) {
      SplittableRandom random = seeds.split();
      threads[index] = new Thread(() -> runSteps(random, Long.parseLong(arguments[1])));
      threads[index].start();
    }
    for (Thread thread : threads)
      thread.join();
    check(lockedCounts[0] + lockedCounts[1] + lockedCounts[2] == expectedLockedCount, "count");
    System.out.println(finishedCount + " threads finished, " + errorCount + " errors");
  }
}
