// The report of an uncaught error has memory even if the program has retained the whole reserve.
// RUN: env MINCC_HEAP_LIMIT=2M %run-configurations %s --status=1
public class UncaughtOutOfMemory {
  static Object[] chain;

  static void fill() {
    for (;;)
      chain = new Object[] {chain, null, null, null, null, null, null, null, null, null};
  }

  public static void main(String[] args) {
    for (int attempt = 0; attempt < 50; attempt++)
      try { fill(); } catch (OutOfMemoryError e) {}
    // CHECK: Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
    // CHECK-NEXT: at UncaughtOutOfMemory.fill
    fill();
  }
}
