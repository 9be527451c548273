// On x86-64, no live integer below 4 GB looks like a pointer into a large array and retains it.
// RUN: env MINCC_HEAP_LIMIT=24M %run-configurations %s --targets=64
public class LiveIntegers {
  static byte[] cache;

  /** Each frame holds one multiple of 7 MB. Two arrays exceed the heap limit. */
  static long replaceCache(long address) {
    if (address > 0)
      return replaceCache(address - (7 << 20)) ^ address;
    for (int i = 0; i < 4; i++) {
      cache = null;
      cache = new byte[14 << 20];
    }
    return cache.length;
  }

  public static void main(String[] args) {
    System.out.println(replaceCache(500L * (7 << 20)) != 1); // CHECK: true
  }
}
