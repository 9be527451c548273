package java.nio;

/** A buffer of ints, on an int array or as a view of a ByteBuffer. */
public abstract class IntBuffer extends Buffer implements Comparable<IntBuffer> {
  IntBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags);
  }

  public static IntBuffer allocate(int capacity) { return wrap(new int[checkCapacity(capacity)]); }

  public static IntBuffer wrap(int[] array) { return create(array, 0, array.length, 0); }

  public static IntBuffer wrap(int[] array, int offset, int length) {
    return (IntBuffer)wrap(array).selectRange(offset, length);
  }

  public int get() { return load(beginGet(1)); }

  public int get(int index) { return load(checkGet(index, 1)); }

  public IntBuffer get(int[] array) { return get(array, 0, array.length); }

  public IntBuffer get(int[] array, int offset, int length) {
    return (IntBuffer)getRelative(array, array.length, offset, length);
  }

  public IntBuffer get(int index, int[] array) { return get(index, array, 0, array.length); }

  public IntBuffer get(int index, int[] array, int offset, int length) {
    return (IntBuffer)getAbsolute(index, array, array.length, offset, length);
  }

  public IntBuffer put(int value) { return store(beginPut(1), value); }

  public IntBuffer put(int index, int value) { return store(checkPut(index, 1), value); }

  public final IntBuffer put(int[] array) { return put(array, 0, array.length); }

  public IntBuffer put(int[] array, int offset, int length) {
    return (IntBuffer)putRelative(array, array.length, offset, length);
  }

  public IntBuffer put(int index, int[] array) { return put(index, array, 0, array.length); }

  public IntBuffer put(int index, int[] array, int offset, int length) {
    return (IntBuffer)putAbsolute(index, array, array.length, offset, length);
  }

  public IntBuffer put(IntBuffer source) { return (IntBuffer)putRelative(source); }

  public IntBuffer put(int index, IntBuffer source, int offset, int length) {
    return (IntBuffer)putAbsolute(index, source, offset, length);
  }

  public final IntBuffer position(int newPosition) {
    return (IntBuffer)super.position(newPosition);
  }

  public final IntBuffer limit(int newLimit) { return (IntBuffer)super.limit(newLimit); }

  public final IntBuffer mark() { return (IntBuffer)super.mark(); }

  public final IntBuffer reset() { return (IntBuffer)super.reset(); }

  public final IntBuffer clear() { return (IntBuffer)super.clear(); }

  public final IntBuffer flip() { return (IntBuffer)super.flip(); }

  public final IntBuffer rewind() { return (IntBuffer)super.rewind(); }

  public IntBuffer compact() { return (IntBuffer)moveRemainingToStart(); }

  public IntBuffer slice() { return slice(position, remaining()); }

  public IntBuffer slice(int index, int length) { return (IntBuffer)createSlice(index, length); }

  public IntBuffer duplicate() { return (IntBuffer)createDuplicate(0); }

  public IntBuffer asReadOnlyBuffer() { return (IntBuffer)createDuplicate(READ_ONLY); }

  public final boolean hasArray() { return storage instanceof int[] && !isReadOnly(); }

  public final int[] array() { return (int[])getArray(storage instanceof int[]); }

  public final int arrayOffset() { return getArrayOffset(storage instanceof int[]); }

  public ByteOrder order() { return getOrder(); }

  public int mismatch(IntBuffer other) { return findMismatch(other); }

  public int compareTo(IntBuffer other) { return compareRemaining(other); }

  public boolean equals(Object other) {
    return other instanceof IntBuffer that && hasEqualElements(that);
  }

  public int hashCode() { return hashRemaining(); }

  public String toString() { return describe("Int"); }

  static IntBuffer create(Object storage, long start, int capacity, int flags) {
    return new IntBuffer(storage, start, capacity, flags) {};
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }

  final int getElementSize() { return Integer.BYTES; }

  final int compareElements(int index, Buffer other, int otherIndex) {
    return Integer.compare(load(index), ((IntBuffer)other).load(otherIndex));
  }

  final int hashElement(int index) { return load(index); }

  private int load(int index) {
    return storage instanceof int[] array ? array[getArrayIndex(index)] : loadInt(getOffset(index));
  }

  private IntBuffer store(int index, int value) {
    if (storage instanceof int[] array)
      array[getArrayIndex(index)] = value;
    else
      storeInt(getOffset(index), value);
    return this;
  }
}
