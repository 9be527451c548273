package java.nio;

/** A buffer of shorts, on a short array or as a view of a ByteBuffer. */
public abstract class ShortBuffer extends Buffer implements Comparable<ShortBuffer> {
  ShortBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags);
  }

  public static ShortBuffer allocate(int capacity) {
    return wrap(new short[checkCapacity(capacity)]);
  }

  public static ShortBuffer wrap(short[] array) { return create(array, 0, array.length, 0); }

  public static ShortBuffer wrap(short[] array, int offset, int length) {
    return (ShortBuffer)wrap(array).selectRange(offset, length);
  }

  public short get() { return load(beginGet(1)); }

  public short get(int index) { return load(checkGet(index, 1)); }

  public ShortBuffer get(short[] array) { return get(array, 0, array.length); }

  public ShortBuffer get(short[] array, int offset, int length) {
    return (ShortBuffer)getRelative(array, array.length, offset, length);
  }

  public ShortBuffer get(int index, short[] array) { return get(index, array, 0, array.length); }

  public ShortBuffer get(int index, short[] array, int offset, int length) {
    return (ShortBuffer)getAbsolute(index, array, array.length, offset, length);
  }

  public ShortBuffer put(short value) { return store(beginPut(1), value); }

  public ShortBuffer put(int index, short value) { return store(checkPut(index, 1), value); }

  public final ShortBuffer put(short[] array) { return put(array, 0, array.length); }

  public ShortBuffer put(short[] array, int offset, int length) {
    return (ShortBuffer)putRelative(array, array.length, offset, length);
  }

  public ShortBuffer put(int index, short[] array) { return put(index, array, 0, array.length); }

  public ShortBuffer put(int index, short[] array, int offset, int length) {
    return (ShortBuffer)putAbsolute(index, array, array.length, offset, length);
  }

  public ShortBuffer put(ShortBuffer source) { return (ShortBuffer)putRelative(source); }

  public ShortBuffer put(int index, ShortBuffer source, int offset, int length) {
    return (ShortBuffer)putAbsolute(index, source, offset, length);
  }

  public final ShortBuffer position(int newPosition) {
    return (ShortBuffer)super.position(newPosition);
  }

  public final ShortBuffer limit(int newLimit) { return (ShortBuffer)super.limit(newLimit); }

  public final ShortBuffer mark() { return (ShortBuffer)super.mark(); }

  public final ShortBuffer reset() { return (ShortBuffer)super.reset(); }

  public final ShortBuffer clear() { return (ShortBuffer)super.clear(); }

  public final ShortBuffer flip() { return (ShortBuffer)super.flip(); }

  public final ShortBuffer rewind() { return (ShortBuffer)super.rewind(); }

  public ShortBuffer compact() { return (ShortBuffer)moveRemainingToStart(); }

  public ShortBuffer slice() { return slice(position, remaining()); }

  public ShortBuffer slice(int index, int length) {
    return (ShortBuffer)createSlice(index, length);
  }

  public ShortBuffer duplicate() { return (ShortBuffer)createDuplicate(0); }

  public ShortBuffer asReadOnlyBuffer() { return (ShortBuffer)createDuplicate(READ_ONLY); }

  public final boolean hasArray() { return storage instanceof short[] && !isReadOnly(); }

  public final short[] array() { return (short[])getArray(storage instanceof short[]); }

  public final int arrayOffset() { return getArrayOffset(storage instanceof short[]); }

  public ByteOrder order() { return getOrder(); }

  public int mismatch(ShortBuffer other) { return findMismatch(other); }

  public int compareTo(ShortBuffer other) { return compareRemaining(other); }

  public boolean equals(Object other) {
    return other instanceof ShortBuffer that && hasEqualElements(that);
  }

  public int hashCode() { return hashRemaining(); }

  public String toString() { return describe("Short"); }

  static ShortBuffer create(Object storage, long start, int capacity, int flags) {
    return new ShortBuffer(storage, start, capacity, flags) {};
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }

  final int getElementSize() { return Short.BYTES; }

  final int compareElements(int index, Buffer other, int otherIndex) {
    return Short.compare(load(index), ((ShortBuffer)other).load(otherIndex));
  }

  final int hashElement(int index) { return load(index); }

  private short load(int index) {
    return storage instanceof short[] array ? array[getArrayIndex(index)]
                                            : loadShort(getOffset(index));
  }

  private ShortBuffer store(int index, short value) {
    if (storage instanceof short[] array)
      array[getArrayIndex(index)] = value;
    else
      storeShort(getOffset(index), value);
    return this;
  }
}
