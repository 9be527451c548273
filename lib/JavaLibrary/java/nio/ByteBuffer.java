package java.nio;

import mincc.Memory;
import mincc.ShownAs;

/** A buffer of bytes, with access to wider values in either byte order. */
public abstract class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
  @ShownAs("java.nio.HeapByteBuffer")
  private static final class HeapBuffer extends ByteBuffer {
    HeapBuffer(Object storage, long start, int capacity, int flags) {
      super(storage, start, capacity, flags);
    }
  }

  ByteBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags | BIG_ENDIAN);
  }

  public static ByteBuffer allocate(int capacity) {
    return wrap(new byte[checkCapacity(capacity)]);
  }

  public static ByteBuffer allocateDirect(int capacity) {
    // The padding aligns the buffer for every primitive type.
    int padding = Math.min(Long.BYTES - 1, Integer.MAX_VALUE - checkCapacity(capacity));
    byte[] storage = new byte[capacity + padding];
    return MappedByteBuffer.create(storage, -Memory.getAddress(storage, 0) & padding, capacity, 0);
  }

  public static ByteBuffer wrap(byte[] array) { return create(array, 0, array.length, 0); }

  public static ByteBuffer wrap(byte[] array, int offset, int length) {
    return (ByteBuffer)wrap(array).selectRange(offset, length);
  }

  public byte get() { return load(beginGet(1)); }

  public byte get(int index) { return load(checkGet(index, 1)); }

  public ByteBuffer get(byte[] array) { return get(array, 0, array.length); }

  public ByteBuffer get(byte[] array, int offset, int length) {
    return (ByteBuffer)getRelative(array, array.length, offset, length);
  }

  public ByteBuffer get(int index, byte[] array) { return get(index, array, 0, array.length); }

  public ByteBuffer get(int index, byte[] array, int offset, int length) {
    return (ByteBuffer)getAbsolute(index, array, array.length, offset, length);
  }

  public ByteBuffer put(byte value) { return store(beginPut(1), value); }

  public ByteBuffer put(int index, byte value) { return store(checkPut(index, 1), value); }

  public final ByteBuffer put(byte[] array) { return put(array, 0, array.length); }

  public ByteBuffer put(byte[] array, int offset, int length) {
    return (ByteBuffer)putRelative(array, array.length, offset, length);
  }

  public ByteBuffer put(int index, byte[] array) { return put(index, array, 0, array.length); }

  public ByteBuffer put(int index, byte[] array, int offset, int length) {
    return (ByteBuffer)putAbsolute(index, array, array.length, offset, length);
  }

  public ByteBuffer put(ByteBuffer source) { return (ByteBuffer)putRelative(source); }

  public ByteBuffer put(int index, ByteBuffer source, int offset, int length) {
    return (ByteBuffer)putAbsolute(index, source, offset, length);
  }

  public char getChar() { return (char)loadShort(getOffset(beginGet(2))); }

  public char getChar(int index) { return (char)loadShort(getOffset(checkGet(index, 2))); }

  public ByteBuffer putChar(char value) {
    storeShort(getOffset(beginPut(2)), (short)value);
    return this;
  }

  public ByteBuffer putChar(int index, char value) {
    storeShort(getOffset(checkPut(index, 2)), (short)value);
    return this;
  }

  public CharBuffer asCharBuffer() {
    int index = position;
    return CharBuffer.create(storage, getOffset(index), getCountFrom(index) / 2, flags);
  }

  public short getShort() { return loadShort(getOffset(beginGet(2))); }

  public short getShort(int index) { return loadShort(getOffset(checkGet(index, 2))); }

  public ByteBuffer putShort(short value) {
    storeShort(getOffset(beginPut(2)), value);
    return this;
  }

  public ByteBuffer putShort(int index, short value) {
    storeShort(getOffset(checkPut(index, 2)), value);
    return this;
  }

  public ShortBuffer asShortBuffer() {
    int index = position;
    return ShortBuffer.create(storage, getOffset(index), getCountFrom(index) / 2, flags);
  }

  public int getInt() { return loadInt(getOffset(beginGet(4))); }

  public int getInt(int index) { return loadInt(getOffset(checkGet(index, 4))); }

  public ByteBuffer putInt(int value) {
    storeInt(getOffset(beginPut(4)), value);
    return this;
  }

  public ByteBuffer putInt(int index, int value) {
    storeInt(getOffset(checkPut(index, 4)), value);
    return this;
  }

  public IntBuffer asIntBuffer() {
    int index = position;
    return IntBuffer.create(storage, getOffset(index), getCountFrom(index) / 4, flags);
  }

  public long getLong() { return loadLong(getOffset(beginGet(8))); }

  public long getLong(int index) { return loadLong(getOffset(checkGet(index, 8))); }

  public ByteBuffer putLong(long value) {
    storeLong(getOffset(beginPut(8)), value);
    return this;
  }

  public ByteBuffer putLong(int index, long value) {
    storeLong(getOffset(checkPut(index, 8)), value);
    return this;
  }

  public LongBuffer asLongBuffer() {
    int index = position;
    return LongBuffer.create(storage, getOffset(index), getCountFrom(index) / 8, flags);
  }

  public float getFloat() { return Float.intBitsToFloat(loadInt(getOffset(beginGet(4)))); }

  public float getFloat(int index) {
    return Float.intBitsToFloat(loadInt(getOffset(checkGet(index, 4))));
  }

  public ByteBuffer putFloat(float value) {
    storeInt(getOffset(beginPut(4)), Float.floatToRawIntBits(value));
    return this;
  }

  public ByteBuffer putFloat(int index, float value) {
    storeInt(getOffset(checkPut(index, 4)), Float.floatToRawIntBits(value));
    return this;
  }

  public FloatBuffer asFloatBuffer() {
    int index = position;
    return FloatBuffer.create(storage, getOffset(index), getCountFrom(index) / 4, flags);
  }

  public double getDouble() { return Double.longBitsToDouble(loadLong(getOffset(beginGet(8)))); }

  public double getDouble(int index) {
    return Double.longBitsToDouble(loadLong(getOffset(checkGet(index, 8))));
  }

  public ByteBuffer putDouble(double value) {
    storeLong(getOffset(beginPut(8)), Double.doubleToRawLongBits(value));
    return this;
  }

  public ByteBuffer putDouble(int index, double value) {
    storeLong(getOffset(checkPut(index, 8)), Double.doubleToRawLongBits(value));
    return this;
  }

  public DoubleBuffer asDoubleBuffer() {
    int index = position;
    return DoubleBuffer.create(storage, getOffset(index), getCountFrom(index) / 8, flags);
  }

  public final ByteBuffer order(ByteOrder order) {
    flags = order == ByteOrder.BIG_ENDIAN ? flags | BIG_ENDIAN : flags & ~BIG_ENDIAN;
    return this;
  }

  public final int alignmentOffset(int index, int unitSize) {
    if (index < 0)
      throw new IllegalArgumentException("Index less than zero: " + index);
    if (unitSize < 1 || Integer.bitCount(unitSize) != 1)
      throw new IllegalArgumentException("Unit size not a power of two: " + unitSize);
    if (unitSize > 1 && !hasFlag(DIRECT))
      throw new UnsupportedOperationException("Unit size unsupported for non-direct buffers: " +
                                              unitSize);
    return (int)Memory.getAddress(bytes, getOffset(index)) & (unitSize - 1);
  }

  public final ByteBuffer alignedSlice(int unitSize) {
    long begin = (long)position + (-alignmentOffset(position, unitSize) & (unitSize - 1));
    int end = limit - alignmentOffset(limit, unitSize);
    return begin > end ? slice(position, 0) : slice((int)begin, end - (int)begin);
  }

  public ByteBuffer position(int newPosition) { return (ByteBuffer)super.position(newPosition); }

  public ByteBuffer limit(int newLimit) { return (ByteBuffer)super.limit(newLimit); }

  public ByteBuffer mark() { return (ByteBuffer)super.mark(); }

  public ByteBuffer reset() { return (ByteBuffer)super.reset(); }

  public ByteBuffer clear() { return (ByteBuffer)super.clear(); }

  public ByteBuffer flip() { return (ByteBuffer)super.flip(); }

  public ByteBuffer rewind() { return (ByteBuffer)super.rewind(); }

  public ByteBuffer compact() { return (ByteBuffer)moveRemainingToStart(); }

  public ByteBuffer slice() { return slice(position, remaining()); }

  public ByteBuffer slice(int index, int length) { return (ByteBuffer)createSlice(index, length); }

  public ByteBuffer duplicate() { return (ByteBuffer)createDuplicate(0); }

  public ByteBuffer asReadOnlyBuffer() { return (ByteBuffer)createDuplicate(READ_ONLY); }

  public final boolean hasArray() { return !hasFlag(DIRECT) && !isReadOnly(); }

  public final byte[] array() { return (byte[])getArray(!hasFlag(DIRECT)); }

  public final int arrayOffset() { return getArrayOffset(!hasFlag(DIRECT)); }

  public final ByteOrder order() { return getOrder(); }

  public int mismatch(ByteBuffer other) { return findMismatch(other); }

  public int compareTo(ByteBuffer other) { return compareRemaining(other); }

  public boolean equals(Object other) {
    return other instanceof ByteBuffer that && hasEqualElements(that);
  }

  public int hashCode() { return hashRemaining(); }

  public String toString() { return describe("Byte"); }

  static ByteBuffer create(Object storage, long start, int capacity, int flags) {
    return new HeapBuffer(storage, start, capacity, flags);
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }

  final int getElementSize() { return Byte.BYTES; }

  final int compareElements(int index, Buffer other, int otherIndex) {
    return Byte.compare(load(index), ((ByteBuffer)other).load(otherIndex));
  }

  final int hashElement(int index) { return load(index); }

  private byte load(int index) { return Memory.loadByte(bytes, getOffset(index)); }

  private ByteBuffer store(int index, byte value) {
    Memory.storeByte(bytes, getOffset(index), value);
    return this;
  }
}
