package java.nio;

/** A buffer of floats, on a float array or as a view of a ByteBuffer. */
public abstract class FloatBuffer extends Buffer implements Comparable<FloatBuffer> {
  FloatBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags);
  }

  public static FloatBuffer allocate(int capacity) {
    return wrap(new float[checkCapacity(capacity)]);
  }

  public static FloatBuffer wrap(float[] array) { return create(array, 0, array.length, 0); }

  public static FloatBuffer wrap(float[] array, int offset, int length) {
    return (FloatBuffer)wrap(array).selectRange(offset, length);
  }

  public float get() { return load(beginGet(1)); }

  public float get(int index) { return load(checkGet(index, 1)); }

  public FloatBuffer get(float[] array) { return get(array, 0, array.length); }

  public FloatBuffer get(float[] array, int offset, int length) {
    return (FloatBuffer)getRelative(array, array.length, offset, length);
  }

  public FloatBuffer get(int index, float[] array) { return get(index, array, 0, array.length); }

  public FloatBuffer get(int index, float[] array, int offset, int length) {
    return (FloatBuffer)getAbsolute(index, array, array.length, offset, length);
  }

  public FloatBuffer put(float value) { return store(beginPut(1), value); }

  public FloatBuffer put(int index, float value) { return store(checkPut(index, 1), value); }

  public final FloatBuffer put(float[] array) { return put(array, 0, array.length); }

  public FloatBuffer put(float[] array, int offset, int length) {
    return (FloatBuffer)putRelative(array, array.length, offset, length);
  }

  public FloatBuffer put(int index, float[] array) { return put(index, array, 0, array.length); }

  public FloatBuffer put(int index, float[] array, int offset, int length) {
    return (FloatBuffer)putAbsolute(index, array, array.length, offset, length);
  }

  public FloatBuffer put(FloatBuffer source) { return (FloatBuffer)putRelative(source); }

  public FloatBuffer put(int index, FloatBuffer source, int offset, int length) {
    return (FloatBuffer)putAbsolute(index, source, offset, length);
  }

  public final FloatBuffer position(int newPosition) {
    return (FloatBuffer)super.position(newPosition);
  }

  public final FloatBuffer limit(int newLimit) { return (FloatBuffer)super.limit(newLimit); }

  public final FloatBuffer mark() { return (FloatBuffer)super.mark(); }

  public final FloatBuffer reset() { return (FloatBuffer)super.reset(); }

  public final FloatBuffer clear() { return (FloatBuffer)super.clear(); }

  public final FloatBuffer flip() { return (FloatBuffer)super.flip(); }

  public final FloatBuffer rewind() { return (FloatBuffer)super.rewind(); }

  public FloatBuffer compact() { return (FloatBuffer)moveRemainingToStart(); }

  public FloatBuffer slice() { return slice(position, remaining()); }

  public FloatBuffer slice(int index, int length) {
    return (FloatBuffer)createSlice(index, length);
  }

  public FloatBuffer duplicate() { return (FloatBuffer)createDuplicate(0); }

  public FloatBuffer asReadOnlyBuffer() { return (FloatBuffer)createDuplicate(READ_ONLY); }

  public final boolean hasArray() { return storage instanceof float[] && !isReadOnly(); }

  public final float[] array() { return (float[])getArray(storage instanceof float[]); }

  public final int arrayOffset() { return getArrayOffset(storage instanceof float[]); }

  public ByteOrder order() { return getOrder(); }

  public int mismatch(FloatBuffer other) { return findMismatch(other); }

  public int compareTo(FloatBuffer other) { return compareRemaining(other); }

  public boolean equals(Object other) {
    return other instanceof FloatBuffer that && hasEqualElements(that);
  }

  public int hashCode() { return hashRemaining(); }

  public String toString() { return describe("Float"); }

  static FloatBuffer create(Object storage, long start, int capacity, int flags) {
    return new FloatBuffer(storage, start, capacity, flags) {};
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }

  final int getElementSize() { return Float.BYTES; }

  final int compareElements(int index, Buffer other, int otherIndex) {
    float first = load(index), second = ((FloatBuffer)other).load(otherIndex);
    return first == second ? 0 : Float.compare(first, second);
  }

  final int hashElement(int index) { return (int)load(index); }

  private float load(int index) {
    return storage instanceof float[] array ? array[getArrayIndex(index)]
                                            : Float.intBitsToFloat(loadInt(getOffset(index)));
  }

  private FloatBuffer store(int index, float value) {
    if (storage instanceof float[] array)
      array[getArrayIndex(index)] = value;
    else
      storeInt(getOffset(index), Float.floatToRawIntBits(value));
    return this;
  }
}
