// Under `ulimit -v` or `ulimit -d`, either kind of object can use most of what the stack leaves.
// RUN: for Flags in -O2 '-O0 -m32'; do %mincc $Flags %s -o %t && for Resource in as data; do \
// RUN:   %limit prlimit --$Resource=$((200 << 20)) %t | FileCheck %s || exit 1; done || exit 1; done
public class AddressSpace {
  static Object[] table;
  static byte[] bytes;

  /** Returns the number of megabytes that it allocated. */
  static int fillWithSmallObjects() {
    int count = 0;
    try {
      for (table = new Object[4 << 20];; count++)
        table[count] = new long[4];
    } catch (OutOfMemoryError e) {
      for (int i = 0; i < count; i++)
        table[i] = null;
      table = null;
    }
    return count * 48 >> 20;
  }

  static int recurse(int depth) { return depth == 0 ? 0 : recurse(depth - 1) + 1; }

  public static void main(String[] args) {
    // CHECK: true
    System.out.println(fillWithSmallObjects() > 60);
    bytes = new byte[70 << 20];
    // CHECK-NEXT: 73400320
    System.out.println(bytes.length);
    // CHECK-NEXT: 500000
    System.out.println(recurse(500000));
  }
}
