// A BitSet's range operations and text. Text that exceeds the maximum string length throws at once.
// RUN: %run-configurations %s

import java.util.BitSet;

public class BitSets {
  public static void main(String[] arguments) {
    BitSet range = new BitSet();
    range.set(60, 70);
    range.flip(64);
    System.out.println(range + " " + range.cardinality() + " " + range.nextClearBit(60) + " " +
                       range.length() + " " + range.hashCode());

    BitSet bits = new BitSet();
    bits.set(9, 11);
    bits.set(1000);
    System.out.println(bits + " " + bits.cardinality());
    bits.set(0, 220_000_000);
    try {
      System.out.println(bits.toString().length());
    } catch (OutOfMemoryError expected) {
      System.out.println("too long");
    }
  }
}

// CHECK: {60, 61, 62, 63, 65, 66, 67, 68, 69} 9 64 70 -268434258
// CHECK-NEXT: {9, 10, 1000} 3
// CHECK-NEXT: too long
