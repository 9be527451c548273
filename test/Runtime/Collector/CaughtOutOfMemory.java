// RUN: env MINCC_HEAP_LIMIT=32M %run-configurations %s
public class CaughtOutOfMemory {
  static Object[] chain;

  public static void main(String[] args) {
    // On IA-32 the size of this array does not fit in a word.
    // CHECK: huge: Java heap space
    try { System.out.println(new long[Integer.MAX_VALUE - args.length].hashCode()); }
    catch (OutOfMemoryError e) { System.out.println("huge: " + e.getMessage()); }

    // CHECK-COUNT-3: recovered
    for (int length : new int[] {1, 100, 10000}) {
      try {
        for (;;) {
          Object[] link = new Object[length];
          link[0] = chain;
          chain = link;
        }
      } catch (OutOfMemoryError e) {
        // A stale word on the stack may still point at any link.
        while (chain != null) {
          Object[] next = (Object[]) chain[0];
          chain[0] = null;
          chain = next;
        }
        System.out.println("recovered");
      }
    }
  }
}
