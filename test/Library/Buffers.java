// The buffers of java.nio: state, element and bulk access, views, and failed checks.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.nio.*;
import java.util.*;

public class Buffers {
  static String getBytes(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.limit()];
    buffer.get(0, bytes);
    return HexFormat.of().formatHex(bytes);
  }

  static ByteBuffer createFilled(boolean isDirect, int size) {
    ByteBuffer buffer = isDirect ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size);
    for (int i = 0; i < size; i++)
      buffer.put((byte)(i * 37));
    return buffer.flip();
  }

  static void testState() {
    ByteBuffer buffer = ByteBuffer.allocate(8);
    Show.outcome(() -> buffer.position(3).mark().position(5).reset());
    Show.outcome(() -> buffer.duplicate().position(6).reset());
    Show.outcome(() -> buffer.limit(2).reset());
    Show.outcome(() -> buffer.position(3));
    Show.outcome(() -> buffer.position(-1));
    Show.outcome(() -> buffer.limit(9));
    Show.outcome(() -> buffer.limit(-1));
    Show.outcome(() -> ByteBuffer.allocate(-1));
    Show.outcome(() -> ByteBuffer.allocateDirect(-1));
    Show.outcome(() -> ByteBuffer.wrap(new byte[4], 1, 4));
    Show.outcome(() -> ByteBuffer.wrap(new byte[4], 1, 2).slice().arrayOffset());
    Show.outcome(() -> buffer.clear().slice(7, 2));
    Show.outcome(() -> buffer.get(8));
    Show.outcome(() -> buffer.getLong(1));
    Show.outcome(() -> buffer.putInt(-1, 0));
    Show.outcome(() -> buffer.position(5).getInt());
    Show.outcome(() -> buffer.putInt(1));
    Show.outcome(() -> buffer.get(new byte[4]));
    Show.outcome(() -> buffer.get(new byte[4], 3, 2));
    Show.outcome(() -> buffer.put(6, new byte[4]));
    Show.outcome(() -> buffer.put(buffer));
    Show.outcome(() -> buffer.put(ByteBuffer.allocate(4)));
    Show.outcome(() -> buffer.asReadOnlyBuffer().put((byte)1));
    Show.outcome(() -> buffer.asReadOnlyBuffer().array());
    Show.outcome(() -> buffer.asReadOnlyBuffer().compact());
    Show.outcome(() -> ByteBuffer.allocateDirect(1).array());
    Show.outcome(() -> buffer.alignmentOffset(3, 1));
    Show.outcome(() -> buffer.alignmentOffset(3, 2));
    Show.outcome(() -> buffer.alignmentOffset(3, 3));
    Show.outcome(() -> ByteBuffer.allocateDirect(9).alignedSlice(8));
    Show.outcome(() -> ByteBuffer.allocateDirect(64).alignedSlice(16).alignmentOffset(19, 16));
  }

  static void testAccess(boolean isDirect, ByteOrder order) {
    ByteBuffer buffer = createFilled(isDirect, 29).order(order);
    System.out.println(buffer + " " + buffer.order() + " " + buffer.slice().order() + " " +
                       buffer.asReadOnlyBuffer() + " " + buffer.hashCode());
    System.out.println(List.of(buffer.get(), (int)buffer.getChar(), buffer.getShort(),
                               buffer.getInt(), buffer.getLong(), buffer.getFloat(),
                               buffer.getDouble(), buffer.getLong(3)));
    buffer.clear().put((byte)1).putChar('a').putShort((short)-2).putInt(3).putLong(-4);
    System.out.println(getBytes(buffer.putFloat(5).putDouble(6).putInt(1, 7)));
    System.out.println(getBytes(buffer.position(20).compact()) + " " + buffer);
    System.out.println(getBytes(buffer.put(2, buffer, 0, 9)));

    buffer.position(1);
    IntBuffer ints = buffer.asIntBuffer().put(new int[] {1, 2}).put(IntBuffer.wrap(new int[] {3}));
    System.out.println(ints + " " + ints.order() + " " + ints.slice().asReadOnlyBuffer() + " " +
                       getBytes(buffer) + " " + ints.hasArray());
    long[] longs = new long[2];
    buffer.asLongBuffer().put(1, 9).position(1).compact().get(0, longs);
    short[] shorts = new short[3];
    buffer.asShortBuffer().put((short)8).get(shorts);
    System.out.println(Arrays.toString(longs) + Arrays.toString(shorts));
    buffer.asFloatBuffer().put(1.5f);
    buffer.asDoubleBuffer().put(1, 2.5);
    System.out.println(buffer.getFloat(1) + " " + buffer.asDoubleBuffer().get(1));
    System.out.println(buffer.asCharBuffer().put("ab").put(CharBuffer.wrap("cd")).flip() + " " +
                       getBytes(buffer));
  }

  static void testComparison() {
    ByteBuffer heap = createFilled(false, 9), direct = createFilled(true, 9);
    System.out.println(heap.equals(direct) + " " + heap.mismatch(direct));
    System.out.println(heap.compareTo(direct.limit(5)) + " " + heap.mismatch(direct));
    System.out.println(heap.compareTo(direct.position(4)) + " " + heap.equals("text"));
    DoubleBuffer first = DoubleBuffer.wrap(new double[] {0.0, Double.NaN, 1});
    DoubleBuffer second = DoubleBuffer.wrap(new double[] {-0.0, Double.NaN, 1});
    System.out.println(first.equals(second) + " " + first.compareTo(second.put(2, Double.NaN)) +
                       " " + first.hashCode() + " " + first);
  }

  static void testCharacters() {
    StringBuilder builder = new StringBuilder("abcdef");
    CharBuffer text = CharBuffer.wrap(builder, 1, 5);
    builder.setCharAt(2, 'X');
    Show.outcome(() -> text + " " + text.slice().subSequence(1, 3) + " " + text.charAt(3));
    Show.outcome(() -> text.charAt(4));
    Show.outcome(() -> text.subSequence(3, 2));
    Show.outcome(() -> text.put('a'));
    Show.outcome(() -> text.array());
    Show.outcome(() -> CharBuffer.wrap("abc", 2, 1));
    Show.outcome(() -> text.chars().sum() + " " + text.order());
    CharBuffer target = CharBuffer.allocate(3);
    Show.outcome(() -> text.read(target) + " " + text.read(target) + " " + target.flip());
    Show.outcome(() -> text.read(target) + " " + text.read(target));
    Show.outcome(() -> target.clear().append(null));
    Show.outcome(() -> target.append("xyz", 1, 2).append('!').put("uv", 1, 2).flip());
    Show.outcome(() -> target.put("uv", 1, 3));
    Show.outcome(() -> target.compareTo(CharBuffer.wrap("ya")));
  }

  public static void main(String[] arguments) {
    testState();
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.nativeOrder())) {
      testAccess(false, order);
      testAccess(true, order);
    }
    testComparison();
    testCharacters();
  }
}
