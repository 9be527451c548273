// Runs each litmus test a million times, and counts the outcomes that JLS 17.4 and 17.5 forbid.
// RUN: %run-configurations %s
// CHECK: message passing: 0 forbidden in 1000000
// CHECK-NEXT: message passing through a call: 0 forbidden in 1000000
// CHECK-NEXT: store buffering: 0 forbidden in 1000000
// CHECK-NEXT: store buffering with monitors: 0 forbidden in 1000000
// CHECK-NEXT: final fields: 0 forbidden in 1000000
// CHECK-NEXT: volatile long: 0 forbidden in 1000000
import java.util.function.Supplier;

public class Litmus {
  static final int TRIAL_COUNT = 1_000_000, BATCH_SIZE = 10_000, STRIDE = 100;

  /** The state of one trial. Two threads each call one of its actors. */
  interface Trial {
    void runFirstActor();

    void runSecondActor();

    boolean isForbidden();
  }

  static class MessagePassing implements Trial {
    int data, seenData;
    volatile boolean isReady;
    boolean sawReady;

    public void runFirstActor() {
      data = 1;
      isReady = true;
    }

    public void runSecondActor() {
      seenData = data; // The second load must not reuse this one.
      sawReady = isReady;
      seenData = Math.max(seenData, data);
    }

    public boolean isForbidden() { return sawReady && seenData == 0; }
  }

  /** The volatile accesses are in recursive methods, which are not inlined. */
  static class MessagePassingThroughCall implements Trial {
    final int[] data = new int[1];
    volatile boolean isReady;
    int seenData;
    boolean sawReady;

    boolean readFlag(int depth) { return depth > 0 ? readFlag(depth - 1) : isReady; }

    public void runFirstActor() {
      data[0] = 1;
      isReady = true;
    }

    public void runSecondActor() {
      int[] shared = data;
      int early = shared[0];
      boolean flag = readFlag(early);
      seenData = Math.max(early, shared[0]);
      sawReady = flag;
    }

    public boolean isForbidden() { return sawReady && seenData == 0; }
  }

  static class StoreBuffering implements Trial {
    volatile int x, y;
    int seenX, seenY;

    public void runFirstActor() {
      x = 1;
      seenY = y;
    }

    public void runSecondActor() {
      y = 1;
      seenX = x;
    }

    public boolean isForbidden() { return seenX == 0 && seenY == 0; }
  }

  static class StoreBufferingWithMonitors implements Trial {
    int x, y, seenX, seenY;

    public void runFirstActor() {
      synchronized (this) { x = 1; }
      synchronized (this) { seenY = y; }
    }

    public void runSecondActor() {
      synchronized (this) { y = 1; }
      synchronized (this) { seenX = x; }
    }

    public boolean isForbidden() { return seenX == 0 && seenY == 0; }
  }

  static class FinalFields implements Trial {
    record Published(int number, long[] elements, String text) {}

    Object published;
    boolean sawPartialObject;

    public void runFirstActor() {
      published = new Published(1, new long[] {2, 3}, new String(new char[] {'4'}));
    }

    public void runSecondActor() {
      Object seen = published;
      sawPartialObject =
          seen != null &&
          !(seen instanceof Published(int number, long[] elements, String text) && number == 1 &&
            elements.length == 2 && elements[1] == 3 && text.equals("4"));
    }

    public boolean isForbidden() { return sawPartialObject; }
  }

  /** On IA-32 the field follows a 4-byte header, and would straddle cache lines if misaligned. */
  static class VolatileLong implements Trial {
    volatile long value;
    long seenValue;

    public void runFirstActor() { value = -1; }

    public void runSecondActor() { seenValue = value; }

    public boolean isForbidden() { return seenValue != 0 && seenValue != -1; }
  }

  static volatile int firstPosition, secondPosition;

  /** The threads meet every STRIDE trials, so that they work on the same ones. */
  static void runActor(Trial[] trials, boolean isFirst) {
    for (int index = 0; index < trials.length; index++) {
      if (index % STRIDE == 0) {
        if (isFirst)
          firstPosition = index;
        else
          secondPosition = index;
        for (int spinCount = 0; (isFirst ? secondPosition : firstPosition) < index; spinCount++)
          if (spinCount > 2000)
            break;
      }
      if (isFirst)
        trials[index].runFirstActor();
      else
        trials[index].runSecondActor();
    }
  }

  static void runTest(String name, Supplier<Trial> factory) throws InterruptedException {
    int forbiddenCount = 0, trialCount = 0;
    Trial[] trials = new Trial[BATCH_SIZE];
    for (; trialCount < TRIAL_COUNT; trialCount += BATCH_SIZE) {
      for (int index = 0; index < BATCH_SIZE; index++)
        trials[index] = factory.get();
      firstPosition = secondPosition = -1;
      Thread second = new Thread(() -> runActor(trials, false));
      second.start();
      while (secondPosition < 0)
        Thread.yield();
      runActor(trials, true);
      second.join();
      for (Trial trial : trials)
        if (trial.isForbidden())
          forbiddenCount++;
    }
    System.out.println(name + ": " + forbiddenCount + " forbidden in " + trialCount);
  }

  public static void main(String[] arguments) throws InterruptedException {
    runTest("message passing", MessagePassing::new);
    runTest("message passing through a call", MessagePassingThroughCall::new);
    runTest("store buffering", StoreBuffering::new);
    runTest("store buffering with monitors", StoreBufferingWithMonitors::new);
    runTest("final fields", FinalFields::new);
    runTest("volatile long", VolatileLong::new);
  }
}
