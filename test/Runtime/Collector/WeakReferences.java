// Weak, soft and phantom references, WeakHashMap and Cleaner. The heap limit is less than the
// total size of the soft referents, and of the references that the last loop allocates.
// RUN: env MINCC_HEAP_LIMIT=32M %run-configurations %s
// RUN: env MINCC_HEAP_LIMIT=32M MINCC_GC_STRESS=5000 %run-configurations %s
import java.lang.ref.*;
import java.util.*;

public class WeakReferences {
  static Object retained = new Object();
  static final ReferenceQueue<Object> queue = new ReferenceQueue<>();

  static void testClearing() throws InterruptedException {
    var live = new WeakReference<>(retained, queue);
    var literal = new WeakReference<Object>("literal", queue);
    var small = new WeakReference<>(new Object(), queue);
    var large = new WeakReference<Object>(new int[100_000]);
    var soft = new SoftReference<>(new Object(), queue);
    System.gc();
    System.out.println(live.refersTo(retained) + " " + literal.get() + " " + small.get() + " " +
                       large.get() + " " + (soft.get() != null));
    System.out.println((queue.remove() == small) + " " + queue.poll() + " " + small.enqueue());
    System.out.println(soft.enqueue() + " " + soft.get() + " " + literal.enqueue() + " " +
                       (queue.poll() == literal) + " " + (queue.poll() == soft));

    var phantom = new PhantomReference<>(retained, queue);
    System.out.println(phantom.get() + " " + phantom.refersTo(retained) + " " + queue.remove(1));
    retained = null; // The referent is old by now.
    System.gc();
    System.out.println(Set.of(queue.remove(), queue.remove()).equals(Set.of(live, phantom)));
  }

  static void testSoftReferences() {
    byte[] strong = new byte[1000];
    var survivor = new SoftReference<>(strong);
    var cache = new ArrayList<SoftReference<byte[]>>();
    for (int i = 0; i < 100; i++)
      cache.add(new SoftReference<>(new byte[1 << 20]));
    System.out.println(cache.getFirst().get() + " " + (survivor.get() == strong));
  }

  static void testWeakHashMap() throws InterruptedException {
    var map = new WeakHashMap<String, Integer>();
    var keys = new ArrayList<String>();
    for (int i = 0; i < 3000; i++) {
      String key = "key" + i;
      map.put(key, i);
      if (i % 500 == 0)
        keys.add(key);
    }
    map.put(null, -1);
    System.gc();
    Thread.sleep(50);
    System.out.println(map.size() + " " + new TreeSet<>(map.values()) + " " + map.get("key500"));
    Reference.reachabilityFence(keys);

    var ordered = new WeakHashMap<Integer, Integer>();
    for (int i = 0; i < 30; i++)
      ordered.put(i * 37 % 127, i);
    ordered.keySet().removeIf(key -> key % 5 == 0);
    System.out.println(ordered);
  }

  static void testCleaner() throws InterruptedException {
    Cleaner cleaner = Cleaner.create();
    Cleaner.Cleanable explicit = cleaner.register(queue, () -> System.out.println("explicit"));
    explicit.clean();
    explicit.clean();
    cleaner.register(new Object(), () -> {
      System.out.println("collected");
      throw new IllegalStateException();
    });
    System.gc();
    Thread.sleep(50);
  }

  public static void main(String[] arguments) throws InterruptedException {
    testClearing();
    testSoftReferences();
    testWeakHashMap();
    testCleaner();
    int clearedCount = 0;
    for (int i = 0; i < 1_500_000; i++)
      if (new WeakReference<>(queue).get() == null)
        clearedCount++;
    System.out.println(clearedCount);
  }
}
