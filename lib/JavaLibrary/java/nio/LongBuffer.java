package java.nio;

/** A buffer of longs, on a long array or as a view of a ByteBuffer. */
public abstract class LongBuffer extends Buffer implements Comparable<LongBuffer> {
  LongBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags);
  }

  public static LongBuffer allocate(int capacity) {
    return wrap(new long[checkCapacity(capacity)]);
  }

  public static LongBuffer wrap(long[] array) { return create(array, 0, array.length, 0); }

  public static LongBuffer wrap(long[] array, int offset, int length) {
    return (LongBuffer)wrap(array).selectRange(offset, length);
  }

  public long get() { return load(beginGet(1)); }

  public long get(int index) { return load(checkGet(index, 1)); }

  public LongBuffer get(long[] array) { return get(array, 0, array.length); }

  public LongBuffer get(long[] array, int offset, int length) {
    return (LongBuffer)getRelative(array, array.length, offset, length);
  }

  public LongBuffer get(int index, long[] array) { return get(index, array, 0, array.length); }

  public LongBuffer get(int index, long[] array, int offset, int length) {
    return (LongBuffer)getAbsolute(index, array, array.length, offset, length);
  }

  public LongBuffer put(long value) { return store(beginPut(1), value); }

  public LongBuffer put(int index, long value) { return store(checkPut(index, 1), value); }

  public final LongBuffer put(long[] array) { return put(array, 0, array.length); }

  public LongBuffer put(long[] array, int offset, int length) {
    return (LongBuffer)putRelative(array, array.length, offset, length);
  }

  public LongBuffer put(int index, long[] array) { return put(index, array, 0, array.length); }

  public LongBuffer put(int index, long[] array, int offset, int length) {
    return (LongBuffer)putAbsolute(index, array, array.length, offset, length);
  }

  public LongBuffer put(LongBuffer source) { return (LongBuffer)putRelative(source); }

  public LongBuffer put(int index, LongBuffer source, int offset, int length) {
    return (LongBuffer)putAbsolute(index, source, offset, length);
  }

  public final LongBuffer position(int newPosition) {
    return (LongBuffer)super.position(newPosition);
  }

  public final LongBuffer limit(int newLimit) { return (LongBuffer)super.limit(newLimit); }

  public final LongBuffer mark() { return (LongBuffer)super.mark(); }

  public final LongBuffer reset() { return (LongBuffer)super.reset(); }

  public final LongBuffer clear() { return (LongBuffer)super.clear(); }

  public final LongBuffer flip() { return (LongBuffer)super.flip(); }

  public final LongBuffer rewind() { return (LongBuffer)super.rewind(); }

  public LongBuffer compact() { return (LongBuffer)moveRemainingToStart(); }

  public LongBuffer slice() { return slice(position, remaining()); }

  public LongBuffer slice(int index, int length) { return (LongBuffer)createSlice(index, length); }

  public LongBuffer duplicate() { return (LongBuffer)createDuplicate(0); }

  public LongBuffer asReadOnlyBuffer() { return (LongBuffer)createDuplicate(READ_ONLY); }

  public final boolean hasArray() { return storage instanceof long[] && !isReadOnly(); }

  public final long[] array() { return (long[])getArray(storage instanceof long[]); }

  public final int arrayOffset() { return getArrayOffset(storage instanceof long[]); }

  public ByteOrder order() { return getOrder(); }

  public int mismatch(LongBuffer other) { return findMismatch(other); }

  public int compareTo(LongBuffer other) { return compareRemaining(other); }

  public boolean equals(Object other) {
    return other instanceof LongBuffer that && hasEqualElements(that);
  }

  public int hashCode() { return hashRemaining(); }

  public String toString() { return describe("Long"); }

  static LongBuffer create(Object storage, long start, int capacity, int flags) {
    return new LongBuffer(storage, start, capacity, flags) {};
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }

  final int getElementSize() { return Long.BYTES; }

  final int compareElements(int index, Buffer other, int otherIndex) {
    return Long.compare(load(index), ((LongBuffer)other).load(otherIndex));
  }

  final int hashElement(int index) { return (int)load(index); }

  private long load(int index) {
    return storage instanceof long[] array ? array[getArrayIndex(index)]
                                           : loadLong(getOffset(index));
  }

  private LongBuffer store(int index, long value) {
    if (storage instanceof long[] array)
      array[getArrayIndex(index)] = value;
    else
      storeLong(getOffset(index), value);
    return this;
  }
}
