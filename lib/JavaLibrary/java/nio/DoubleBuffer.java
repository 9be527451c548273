package java.nio;

/** A buffer of doubles, on a double array or as a view of a ByteBuffer. */
public abstract class DoubleBuffer extends Buffer implements Comparable<DoubleBuffer> {
  DoubleBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags);
  }

  public static DoubleBuffer allocate(int capacity) {
    return wrap(new double[checkCapacity(capacity)]);
  }

  public static DoubleBuffer wrap(double[] array) { return create(array, 0, array.length, 0); }

  public static DoubleBuffer wrap(double[] array, int offset, int length) {
    return (DoubleBuffer)wrap(array).selectRange(offset, length);
  }

  public double get() { return load(beginGet(1)); }

  public double get(int index) { return load(checkGet(index, 1)); }

  public DoubleBuffer get(double[] array) { return get(array, 0, array.length); }

  public DoubleBuffer get(double[] array, int offset, int length) {
    return (DoubleBuffer)getRelative(array, array.length, offset, length);
  }

  public DoubleBuffer get(int index, double[] array) { return get(index, array, 0, array.length); }

  public DoubleBuffer get(int index, double[] array, int offset, int length) {
    return (DoubleBuffer)getAbsolute(index, array, array.length, offset, length);
  }

  public DoubleBuffer put(double value) { return store(beginPut(1), value); }

  public DoubleBuffer put(int index, double value) { return store(checkPut(index, 1), value); }

  public final DoubleBuffer put(double[] array) { return put(array, 0, array.length); }

  public DoubleBuffer put(double[] array, int offset, int length) {
    return (DoubleBuffer)putRelative(array, array.length, offset, length);
  }

  public DoubleBuffer put(int index, double[] array) { return put(index, array, 0, array.length); }

  public DoubleBuffer put(int index, double[] array, int offset, int length) {
    return (DoubleBuffer)putAbsolute(index, array, array.length, offset, length);
  }

  public DoubleBuffer put(DoubleBuffer source) { return (DoubleBuffer)putRelative(source); }

  public DoubleBuffer put(int index, DoubleBuffer source, int offset, int length) {
    return (DoubleBuffer)putAbsolute(index, source, offset, length);
  }

  public final DoubleBuffer position(int newPosition) {
    return (DoubleBuffer)super.position(newPosition);
  }

  public final DoubleBuffer limit(int newLimit) { return (DoubleBuffer)super.limit(newLimit); }

  public final DoubleBuffer mark() { return (DoubleBuffer)super.mark(); }

  public final DoubleBuffer reset() { return (DoubleBuffer)super.reset(); }

  public final DoubleBuffer clear() { return (DoubleBuffer)super.clear(); }

  public final DoubleBuffer flip() { return (DoubleBuffer)super.flip(); }

  public final DoubleBuffer rewind() { return (DoubleBuffer)super.rewind(); }

  public DoubleBuffer compact() { return (DoubleBuffer)moveRemainingToStart(); }

  public DoubleBuffer slice() { return slice(position, remaining()); }

  public DoubleBuffer slice(int index, int length) {
    return (DoubleBuffer)createSlice(index, length);
  }

  public DoubleBuffer duplicate() { return (DoubleBuffer)createDuplicate(0); }

  public DoubleBuffer asReadOnlyBuffer() { return (DoubleBuffer)createDuplicate(READ_ONLY); }

  public final boolean hasArray() { return storage instanceof double[] && !isReadOnly(); }

  public final double[] array() { return (double[])getArray(storage instanceof double[]); }

  public final int arrayOffset() { return getArrayOffset(storage instanceof double[]); }

  public ByteOrder order() { return getOrder(); }

  public int mismatch(DoubleBuffer other) { return findMismatch(other); }

  public int compareTo(DoubleBuffer other) { return compareRemaining(other); }

  public boolean equals(Object other) {
    return other instanceof DoubleBuffer that && hasEqualElements(that);
  }

  public int hashCode() { return hashRemaining(); }

  public String toString() { return describe("Double"); }

  static DoubleBuffer create(Object storage, long start, int capacity, int flags) {
    return new DoubleBuffer(storage, start, capacity, flags) {};
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }

  final int getElementSize() { return Double.BYTES; }

  final int compareElements(int index, Buffer other, int otherIndex) {
    double first = load(index), second = ((DoubleBuffer)other).load(otherIndex);
    return first == second ? 0 : Double.compare(first, second);
  }

  final int hashElement(int index) { return (int)load(index); }

  private double load(int index) {
    return storage instanceof double[] array ? array[getArrayIndex(index)]
                                             : Double.longBitsToDouble(loadLong(getOffset(index)));
  }

  private DoubleBuffer store(int index, double value) {
    if (storage instanceof double[] array)
      array[getArrayIndex(index)] = value;
    else
      storeLong(getOffset(index), Double.doubleToRawLongBits(value));
    return this;
  }
}
