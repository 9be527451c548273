// The identity, equality, order and hash codes of boxes, and their bit operations.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class Boxes {
  public static void main(String[] arguments) {
    Show.values(Integer.valueOf(127) == Integer.valueOf(127),
                Integer.valueOf(128) == Integer.valueOf(128));
    Show.values(Long.valueOf(-128) == Long.valueOf(-128),
                Character.valueOf('a') == Character.valueOf('a'));
    Show.values(Double.valueOf(0.0).equals(-0.0), Double.compare(Double.NaN, 1.0 / 0),
                Integer.valueOf(1).equals(1L));
    Show.values(Long.hashCode(1L << 40), Double.hashCode(1.5), Boolean.hashCode(true),
                Short.compare((short)5, (short)9));
    Show.values(Integer.bitCount(-1), Long.numberOfLeadingZeros(0), Integer.highestOneBit(100),
                Integer.reverse(1));
    Show.values(Long.divideUnsigned(-1, 3));
  }
}
