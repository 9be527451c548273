// OutOfMemoryError can be caught again and again, even if the program frees nothing in between.
// RUN: env MINCC_HEAP_LIMIT=4M %run-configurations %s
public class ExhaustedReserve {
  static Object[] chain;

  public static void main(String[] args) {
    int caught = 0;
    for (int attempt = 0; attempt < 100; attempt++) {
      try {
        for (;;)
          chain = new Object[] {chain, null, null, null, null, null, null, null, null, null};
      } catch (OutOfMemoryError e) {
        caught += e.getMessage().length() > 0 ? 1 : 0;
      }
    }
    // A stale word on the stack may still point at any link.
    while (chain != null) {
      Object[] next = (Object[]) chain[0];
      chain[0] = null;
      chain = next;
    }
    // CHECK: caught 100
    System.out.println("caught " + caught);
  }
}
