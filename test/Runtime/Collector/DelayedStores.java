// The optimiser neither sinks nor removes a store of a reference across an allocation. The old value
// would retain garbage, such as every node that a queue has ever held.
// RUN: env MINCC_HEAP_LIMIT=24M %run-configurations %s --all-levels
public class DelayedStores {
  static final int STEP_COUNT = 3_000_000;

  static class Link {
    Link next;
    int value;
  }

  static class Pipe {
    Link first = new Link(), last = first;

    int pass(int value) {
      last = last.next = new Link();
      last.value = value;
      first = first.next;
      return first.value;
    }
  }

  // Too large for the stack, so it is on the heap although it never escapes.
  static class WidePipe extends Pipe {
    long a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;
  }

  static Pipe[] shared = {new Pipe(), new Pipe()};
  static Link globalFirst, globalLast;
  static byte[] cache;

  static int passThrough(Pipe pipe) {
    int sum = 0;
    for (int i = 0; i < STEP_COUNT; i++)
      sum += pipe.pass(i & 1);
    return sum;
  }

  static int passLocally() {
    Pipe pipe = new WidePipe();
    int sum = 0;
    for (int i = 0; i < STEP_COUNT; i++)
      sum += pipe.pass(i & 1);
    return sum;
  }

  static int passThroughElements(int index) {
    Link[] ends = new Link[4];
    ends[index] = ends[index + 1] = new Link();
    for (int i = 0; i < STEP_COUNT; i++) {
      ends[index + 1] = ends[index + 1].next = new Link();
      ends[index] = ends[index].next;
    }
    return ends[index].value;
  }

  static int passThroughGlobals() {
    globalFirst = globalLast = new Link();
    for (int i = 0; i < STEP_COUNT; i++) {
      globalLast = globalLast.next = new Link();
      globalFirst = globalFirst.next;
    }
    return globalFirst.value;
  }

  // Two such arrays exceed the heap limit.
  static int replaceCache(int size) {
    cache = null;
    cache = new byte[size];
    return cache.length >> 20;
  }

  public static void main(String[] args) {
    for (Pipe pipe : shared)
      System.out.println(passThrough(pipe)); // CHECK-COUNT-2: 1500000
    System.out.println(passLocally());       // CHECK-NEXT: 1500000
    System.out.println(passThroughElements(args.length) + passThroughGlobals()); // CHECK-NEXT: 0
    for (int i = 0; i < 2 + args.length; i++)
      System.out.println(replaceCache(14 << 20)); // CHECK-COUNT-2: 14
  }
}
