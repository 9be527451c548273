// Each way in which an old object can come to hold the only reference to a young one.
// RUN: %run-configurations %s
// RUN: env MINCC_GC_STRESS=1 %run-configurations %s --all-levels
import java.util.Arrays;

public class OldToYoung {
  static final class Box {
    int value;
    Box link;
    Box(int value) { this.value = value; }
  }

  static Object garbage;

  static void allocateGarbage() {
    for (int i = 0; i < 3000; i++)
      garbage = new long[300];
  }

  static Box[] createBoxes(int length, int value) {
    Box[] boxes = new Box[length];
    for (int i = 0; i < length; i++)
      boxes[i] = new Box(value);
    return boxes;
  }

  static int sum(Box[] boxes) {
    int sum = 0;
    for (Box box : boxes)
      sum += box.value;
    return sum;
  }

  static void copyByLoop(Box[] from, Box[] to) {
    for (int i = 0; i < from.length; i++)
      to[i] = from[i];
  }

  static void check(int length) {
    Box[] holders = createBoxes(length, 0), stored = new Box[length], looped = new Box[length];
    Box[] copied = new Box[length], filled = new Box[length];
    System.gc();
    for (int i = 0; i < length; i++) {
      holders[i].link = new Box(1);
      stored[i] = new Box(2);
    }
    copyByLoop(createBoxes(length, 3), looped);
    System.arraycopy(createBoxes(length, 4), 0, copied, 0, length);
    Arrays.fill(filled, new Box(5));
    allocateGarbage();
    int linked = 0;
    for (Box holder : holders)
      linked += holder.link.value;
    System.out.println(linked + " " + sum(stored) + " " + sum(looped) + " " + sum(copied) + " "
        + sum(filled));
  }

  public static void main(String[] args) {
    // CHECK: 3 6 9 12 15
    check(3);
    // CHECK-NEXT: 500 1000 1500 2000 2500
    check(500);
    // These arrays are in the space of large objects.
    // CHECK-NEXT: 5000 10000 15000 20000 25000
    check(5000);
  }
}
