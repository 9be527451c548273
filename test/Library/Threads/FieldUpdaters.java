// A field updater checks its field and its operands, and is atomic with respect to other accesses.
// RUN: %run-configurations %s
import java.util.concurrent.atomic.*;

class Other {
  private volatile int hidden;
  volatile int unused;
}

public class FieldUpdaters {
  record Node(Node next) {
    public String toString() { return "node"; }
  }

  private volatile int count;
  protected volatile long total;
  volatile Object top;
  volatile String name;
  int plain;
  static volatile int shared;

  static void runOrReport(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException e) {
      System.out.println(e.getCause() == null ? e : e.getCause().getClass());
    }
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] args) throws Exception {
    var counts = AtomicIntegerFieldUpdater.newUpdater(FieldUpdaters.class, "count");
    var totals = AtomicLongFieldUpdater.newUpdater(FieldUpdaters.class, "total");
    var tops = AtomicReferenceFieldUpdater.newUpdater(FieldUpdaters.class, Object.class, "top");
    FieldUpdaters target = new FieldUpdaters();
    Runnable task = () -> {
      for (int i = 0; i < 5000; i++) {
        counts.incrementAndGet(target);
        totals.accumulateAndGet(target, 1L << 33, Long::sum);
        tops.updateAndGet(target, top -> new Node((Node)top));
      }
    };
    Thread thread = new Thread(task);
    thread.start();
    task.run();
    thread.join();
    int depth = 0;
    for (Node node = (Node)target.top; node != null; node = node.next)
      depth++;
    System.out.println(target.count + " " + target.total + " " + target.top + " " + depth);
    System.out.println(counts.compareAndSet(target, 0, 1) + " " + counts.getAndSet(target, -1) +
                       " " + counts.get(target));

    for (String field : new String[] {"total", "plain", "shared", "missing"})
      runOrReport(() -> AtomicIntegerFieldUpdater.newUpdater(FieldUpdaters.class, field));
    runOrReport(() -> AtomicIntegerFieldUpdater.newUpdater(Other.class, "hidden"));
    runOrReport(
        () -> AtomicReferenceFieldUpdater.newUpdater(FieldUpdaters.class, Node.class, "top"));
    runOrReport(() -> AtomicIntegerFieldUpdater.newUpdater(Other.class, "unused"));
    AtomicReferenceFieldUpdater names =
        AtomicReferenceFieldUpdater.newUpdater(FieldUpdaters.class, String.class, "name");
    runOrReport(() -> names.set(target, 1));
    runOrReport(() -> names.get("not a receiver"));
    runOrReport(() -> names.get(null));
    System.out.println(names.compareAndSet(target, 1, "a") + " " +
                       names.compareAndSet(target, null, "b") + " " + target.name);
  }
}
