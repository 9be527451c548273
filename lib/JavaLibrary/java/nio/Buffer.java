package java.nio;

import mincc.Checks;
import mincc.Cold;
import mincc.Internal;
import mincc.Memory;
import mincc.NativeResource;
import mincc.Threads;

/**
 * The state of every buffer, and each operation that does not depend on the element type. Heap,
 * direct and read-only buffers differ only in their flags, so an element access is never a virtual
 * call. Objects do not move, so the storage of a direct buffer is an ordinary byte array.
 */
public abstract class Buffer {
  static final int READ_ONLY = 1, DIRECT = 2, BIG_ENDIAN = 4;
  private static final int NO_MARK = -1;

  /** A storage of mincc.Memory, or the CharSequence of a StringCharBuffer. */
  final Object storage;
  /** The storage if it is a byte array or a file mapping, and otherwise null. */
  final byte[] bytes;
  /** The offset of element 0 in the storage, in bytes. */
  final long start;
  private final int capacity;
  int flags;
  int position;
  int limit;
  private int mark = NO_MARK;

  Buffer(Object storage, long start, int capacity, int flags) {
    this.storage = storage;
    if (storage instanceof NativeResource mapping)
      bytes = Memory.asBytes(mapping);
    else
      bytes = storage instanceof byte[] array ? array : null;
    this.start = start;
    this.capacity = capacity;
    this.flags = flags;
    limit = capacity;
  }

  public final int capacity() { return capacity; }

  public final int position() { return position; }

  public Buffer position(int newPosition) {
    if (newPosition < 0 || newPosition > limit)
      throw createRangeException("newPosition", newPosition, "limit", limit);
    if (mark > newPosition)
      mark = NO_MARK;
    position = newPosition;
    return this;
  }

  public final int limit() { return limit; }

  public Buffer limit(int newLimit) {
    if (newLimit < 0 || newLimit > capacity)
      throw createRangeException("newLimit", newLimit, "capacity", capacity);
    if (mark > newLimit)
      mark = NO_MARK;
    position = Math.min(position, newLimit);
    limit = newLimit;
    return this;
  }

  public Buffer mark() {
    mark = position;
    return this;
  }

  public Buffer reset() {
    int marked = mark;
    if (marked == NO_MARK)
      throw new InvalidMarkException();
    position = marked;
    return this;
  }

  public Buffer clear() { return setRange(0, capacity); }

  public Buffer flip() { return setRange(0, position); }

  public Buffer rewind() { return setRange(0, limit); }

  public final int remaining() { return getCountFrom(position); }

  public final boolean hasRemaining() { return position < limit; }

  public boolean isReadOnly() { return hasFlag(READ_ONLY); }

  public abstract boolean hasArray();

  public abstract Object array();

  public abstract int arrayOffset();

  public boolean isDirect() { return hasFlag(DIRECT); }

  public abstract Buffer slice();

  public abstract Buffer slice(int index, int length);

  public abstract Buffer duplicate();

  /** The first argument of Memory's methods. */
  @Internal
  public final byte[] getStorage() {
    return bytes;
  }

  /** The second argument of Memory's methods, for the element at {@code index}. */
  @Internal
  public final long getOffset(int index) {
    return start + (long)index * getElementSize();
  }

  /**
   * Returns the number of elements from {@code index} to the limit. A data race can put the
   * position beyond the limit, but neither outside [0, capacity], so an operation reads the
   * position once.
   */
  @Internal
  public final int getCountFrom(int index) {
    return Threads.areEnabled() ? Math.max(limit - index, 0) : limit - index;
  }

  abstract int getElementSize();

  /** Creates a buffer of the same element type on the same storage. */
  abstract Buffer createView(long start, int capacity, int flags);

  final boolean hasFlag(int flag) { return (flags & flag) != 0; }

  final ByteOrder getOrder() {
    return hasFlag(BIG_ENDIAN) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }

  static int checkCapacity(int capacity) {
    if (capacity < 0)
      throw createRangeException("capacity", capacity, null, 0);
    return capacity;
  }

  /** Selects the range that a {@code wrap} method was passed. */
  final Buffer selectRange(int offset, int length) {
    if (offset < 0 || length < 0 || length > capacity - offset)
      throw new IndexOutOfBoundsException();
    return setRange(offset, offset + length);
  }

  final Buffer createSlice(int index, int length) {
    Checks.checkSlice(index, length, limit);
    return createView(getOffset(index), length, flags);
  }

  final Buffer createDuplicate(int addedFlags) {
    Buffer duplicate = createView(start, capacity, flags | addedFlags).setRange(position, limit);
    duplicate.mark = mark;
    return duplicate;
  }

  /** Implements {@code array}, given whether the storage is an array of the element type. */
  final Object getArray(boolean isArray) {
    if (!isArray)
      throw new UnsupportedOperationException();
    checkWritable();
    return storage;
  }

  final int getArrayOffset(boolean isArray) {
    getArray(isArray);
    return getArrayIndex(0);
  }

  final int getArrayIndex(int index) { return (int)(start / getElementSize()) + index; }

  final void checkWritable() {
    if (hasFlag(READ_ONLY))
      throw new ReadOnlyBufferException();
  }

  /** Advances the position over {@code count} elements to read, and returns the old position. */
  final int beginGet(int count) {
    int index = position;
    if (count > limit - index)
      throw new BufferUnderflowException();
    position = index + count;
    return index;
  }

  /** Advances the position over {@code count} elements to write, and returns the old position. */
  final int beginPut(int count) {
    checkWritable();
    int index = position;
    if (count > limit - index)
      throw new BufferOverflowException();
    position = index + count;
    return index;
  }

  /** Returns {@code index} if {@code count} elements can be read there. */
  final int checkGet(int index, int count) {
    if (index < 0 || index > limit - count)
      throw new IndexOutOfBoundsException();
    return index;
  }

  /** Returns {@code index} if {@code count} elements can be written there. */
  final int checkPut(int index, int count) {
    checkWritable();
    return checkGet(index, count);
  }

  // Unchecked access in the buffer's byte order, if bytes is not null.

  final short loadShort(long offset) { return convertOrder(Memory.loadShort(bytes, offset)); }

  final int loadInt(long offset) { return convertOrder(Memory.loadInt(bytes, offset)); }

  final long loadLong(long offset) { return convertOrder(Memory.loadLong(bytes, offset)); }

  final void storeShort(long offset, short value) {
    Memory.storeShort(bytes, offset, convertOrder(value));
  }

  final void storeInt(long offset, int value) {
    Memory.storeInt(bytes, offset, convertOrder(value));
  }

  final void storeLong(long offset, long value) {
    Memory.storeLong(bytes, offset, convertOrder(value));
  }

  // The bulk operations. Each array has the buffer's element type.

  final Buffer getRelative(Object array, int arrayLength, int offset, int count) {
    Checks.checkSlice(offset, count, arrayLength);
    copyToArray(beginGet(count), array, offset, count);
    return this;
  }

  final Buffer getAbsolute(int index, Object array, int arrayLength, int offset, int count) {
    Checks.checkSlice(index, count, limit);
    Checks.checkSlice(offset, count, arrayLength);
    copyToArray(index, array, offset, count);
    return this;
  }

  final Buffer putRelative(Object array, int arrayLength, int offset, int count) {
    checkWritable();
    Checks.checkSlice(offset, count, arrayLength);
    copyFromArray(array, offset, beginPut(count), count);
    return this;
  }

  final Buffer putAbsolute(int index, Object array, int arrayLength, int offset, int count) {
    checkWritable();
    Checks.checkSlice(index, count, limit);
    Checks.checkSlice(offset, count, arrayLength);
    copyFromArray(array, offset, index, count);
    return this;
  }

  final Buffer putRelative(Buffer source) {
    checkWritable();
    if (source == this)
      throw new IllegalArgumentException("The source buffer is this buffer");
    int index = source.position, count = source.getCountFrom(index);
    source.copyToBuffer(index, this, beginPut(count), count);
    source.position = index + count;
    return this;
  }

  final Buffer putAbsolute(int index, Buffer source, int offset, int count) {
    checkWritable();
    Checks.checkSlice(index, count, limit);
    Checks.checkSlice(offset, count, source.limit);
    source.copyToBuffer(offset, this, index, count);
    return this;
  }

  final Buffer moveRemainingToStart() {
    checkWritable();
    int index = position, count = getCountFrom(index);
    copyToBuffer(index, this, 0, count);
    return setRange(count, capacity);
  }

  void copyToArray(int index, Object array, int arrayIndex, int count) {
    copyElements(storage, getOffset(index), array, (long)arrayIndex * getElementSize(), count,
                 hasFlag(BIG_ENDIAN));
  }

  void copyToBuffer(int index, Buffer target, int targetIndex, int count) {
    copyElements(storage, getOffset(index), target.storage, target.getOffset(targetIndex), count,
                 hasFlag(BIG_ENDIAN) != target.hasFlag(BIG_ENDIAN));
  }

  final void copyFromArray(Object array, int arrayIndex, int index, int count) {
    copyElements(array, (long)arrayIndex * getElementSize(), storage, getOffset(index), count,
                 hasFlag(BIG_ENDIAN));
  }

  // The comparisons. Each other buffer has the same element type.

  /** Compares two elements by their indices; 0.0 equals -0.0, and NaN equals NaN. */
  abstract int compareElements(int index, Buffer other, int otherIndex);

  /** The element's contribution to the hash code. */
  abstract int hashElement(int index);

  final int findMismatch(Buffer other) {
    int index = position, otherIndex = other.position;
    int count = Math.min(getCountFrom(index), other.getCountFrom(otherIndex));
    for (int i = 0; i < count; i++)
      if (compareElements(index + i, other, otherIndex + i) != 0)
        return i;
    return remaining() == other.remaining() ? -1 : count;
  }

  final boolean hasEqualElements(Buffer other) {
    return remaining() == other.remaining() && findMismatch(other) < 0;
  }

  final int compareRemaining(Buffer other) {
    int i = findMismatch(other);
    int index = position, otherIndex = other.position;
    if (i < 0 || i >= Math.min(getCountFrom(index), other.getCountFrom(otherIndex)))
      return remaining() - other.remaining();
    return compareElements(index + i, other, otherIndex + i);
  }

  final int hashRemaining() {
    int hash = 1;
    for (int i = limit - 1; i >= position; i--)
      hash = 31 * hash + hashElement(i);
    return hash;
  }

  /** Implements {@code toString}, which shows the name of the JDK's class for such a buffer. */
  @Cold
  final String describe(String elementName) {
    String name = elementName + "Buffer" + (hasFlag(READ_ONLY) ? "R" : "");
    if (getElementSize() == 1)
      name = (hasFlag(DIRECT) ? "Direct" : "Heap") + name;
    else if (hasFlag(DIRECT))
      name = "Direct" + name + (hasFlag(BIG_ENDIAN) ? "S" : "U");
    else if (bytes != null)
      name = "ByteBufferAs" + name + (hasFlag(BIG_ENDIAN) ? "B" : "L");
    else
      name = "Heap" + name;
    return "java.nio." + name + "[pos=" + position + " lim=" + limit + " cap=" + capacity + "]";
  }

  private Buffer setRange(int newPosition, int newLimit) {
    position = newPosition;
    limit = newLimit;
    mark = NO_MARK;
    return this;
  }

  private void copyElements(Object from, long fromOffset, Object to, long toOffset, int count,
                            boolean ordersDiffer) {
    int elementSize = getElementSize();
    Memory.copy(from, fromOffset, to, toOffset, (long)count * elementSize);
    if (ordersDiffer && elementSize > 1)
      Memory.swapBytes(to, toOffset, count, elementSize);
  }

  private short convertOrder(short value) {
    return hasFlag(BIG_ENDIAN) ? Short.reverseBytes(value) : value;
  }

  private int convertOrder(int value) {
    return hasFlag(BIG_ENDIAN) ? Integer.reverseBytes(value) : value;
  }

  private long convertOrder(long value) {
    return hasFlag(BIG_ENDIAN) ? Long.reverseBytes(value) : value;
  }

  @Cold
  private static RuntimeException createRangeException(String name, int value, String boundName,
                                                       int bound) {
    return new IllegalArgumentException(value < 0 ? name + " < 0: (" + value + " < 0)"
                                                  : name + " > " + boundName + ": (" + value +
                                                        " > " + bound + ")");
  }
}
