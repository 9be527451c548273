package java.nio;

import java.io.IOException;
import java.util.stream.IntStream;
import mincc.Checks;

/** A buffer of chars, on a char array or as a view of a ByteBuffer. */
public abstract class CharBuffer
    extends Buffer implements Comparable<CharBuffer>, Appendable, CharSequence, Readable {
  CharBuffer(Object storage, long start, int capacity, int flags) {
    super(storage, start, capacity, flags);
  }

  public static CharBuffer allocate(int capacity) {
    return wrap(new char[checkCapacity(capacity)]);
  }

  public static CharBuffer wrap(char[] array) { return create(array, 0, array.length, 0); }

  public static CharBuffer wrap(char[] array, int offset, int length) {
    return (CharBuffer)wrap(array).selectRange(offset, length);
  }

  public static CharBuffer wrap(CharSequence text) {
    return new StringCharBuffer(text, 0, text.length());
  }

  public static CharBuffer wrap(CharSequence text, int begin, int end) {
    return (CharBuffer)wrap(text).selectRange(begin, end - begin);
  }

  public char get() { return load(beginGet(1)); }

  public char get(int index) { return load(checkGet(index, 1)); }

  public CharBuffer get(char[] array) { return get(array, 0, array.length); }

  public CharBuffer get(char[] array, int offset, int length) {
    return (CharBuffer)getRelative(array, array.length, offset, length);
  }

  public CharBuffer get(int index, char[] array) { return get(index, array, 0, array.length); }

  public CharBuffer get(int index, char[] array, int offset, int length) {
    return (CharBuffer)getAbsolute(index, array, array.length, offset, length);
  }

  public CharBuffer put(char value) { return store(beginPut(1), value); }

  public CharBuffer put(int index, char value) { return store(checkPut(index, 1), value); }

  public final CharBuffer put(char[] array) { return put(array, 0, array.length); }

  public CharBuffer put(char[] array, int offset, int length) {
    return (CharBuffer)putRelative(array, array.length, offset, length);
  }

  public CharBuffer put(int index, char[] array) { return put(index, array, 0, array.length); }

  public CharBuffer put(int index, char[] array, int offset, int length) {
    return (CharBuffer)putAbsolute(index, array, array.length, offset, length);
  }

  public CharBuffer put(CharBuffer source) { return (CharBuffer)putRelative(source); }

  public CharBuffer put(int index, CharBuffer source, int offset, int length) {
    return (CharBuffer)putAbsolute(index, source, offset, length);
  }

  public final CharBuffer put(String text) { return put(text, 0, text.length()); }

  public CharBuffer put(String text, int begin, int end) {
    Checks.checkSlice(begin, end - begin, text.length());
    return putChars(text, begin, end);
  }

  public CharBuffer append(char value) { return put(value); }

  public CharBuffer append(CharSequence text) { return put(String.valueOf(text)); }

  public CharBuffer append(CharSequence text, int begin, int end) {
    CharSequence source = text == null ? "null" : text;
    Checks.checkRange(begin, end, source.length());
    return putChars(source, begin, end);
  }

  public int read(CharBuffer target) throws IOException {
    if (!hasRemaining())
      return -1;
    int index = position, count = Math.min(getCountFrom(index), target.remaining());
    if (count > 0)
      target.put(target == this ? this : slice(index, count));
    position = index + count;
    return count;
  }

  public final int length() { return remaining(); }

  public final boolean isEmpty() { return !hasRemaining(); }

  public final char charAt(int index) { return get(index < 0 ? index : position + index); }

  public void getChars(int begin, int end, char[] array, int arrayIndex) {
    Checks.checkRange(begin, end, remaining());
    get(position + begin, array, arrayIndex, end - begin);
  }

  public CharBuffer subSequence(int begin, int end) {
    Checks.checkRange(begin, end, remaining());
    return (CharBuffer)createDuplicate(0).selectRange(position + begin, end - begin);
  }

  public IntStream chars() { return IntStream.range(position, limit).map(this::get); }

  public final CharBuffer position(int newPosition) {
    return (CharBuffer)super.position(newPosition);
  }

  public final CharBuffer limit(int newLimit) { return (CharBuffer)super.limit(newLimit); }

  public final CharBuffer mark() { return (CharBuffer)super.mark(); }

  public final CharBuffer reset() { return (CharBuffer)super.reset(); }

  public final CharBuffer clear() { return (CharBuffer)super.clear(); }

  public final CharBuffer flip() { return (CharBuffer)super.flip(); }

  public final CharBuffer rewind() { return (CharBuffer)super.rewind(); }

  public CharBuffer compact() { return (CharBuffer)moveRemainingToStart(); }

  public CharBuffer slice() { return slice(position, remaining()); }

  public CharBuffer slice(int index, int length) { return (CharBuffer)createSlice(index, length); }

  public CharBuffer duplicate() { return (CharBuffer)createDuplicate(0); }

  public CharBuffer asReadOnlyBuffer() { return (CharBuffer)createDuplicate(READ_ONLY); }

  public final boolean hasArray() { return storage instanceof char[] && !isReadOnly(); }

  public final char[] array() { return (char[])getArray(storage instanceof char[]); }

  public final int arrayOffset() { return getArrayOffset(storage instanceof char[]); }

  public ByteOrder order() { return getOrder(); }

  public int mismatch(CharBuffer other) { return findMismatch(other); }

  public int compareTo(CharBuffer other) { return compareRemaining(other); }

  public boolean equals(Object other) {
    return other instanceof CharBuffer that && hasEqualElements(that);
  }

  public int hashCode() { return hashRemaining(); }

  public String toString() {
    if (storage instanceof char[] array)
      return new String(array, getArrayIndex(position), remaining());
    int index = position;
    char[] chars = new char[getCountFrom(index)];
    copyToArray(index, chars, 0, chars.length);
    return new String(chars);
  }

  static CharBuffer create(Object storage, long start, int capacity, int flags) {
    return new CharBuffer(storage, start, capacity, flags) {};
  }

  Buffer createView(long start, int capacity, int flags) {
    return create(storage, start, capacity, flags);
  }

  final int getElementSize() { return Character.BYTES; }

  final int compareElements(int index, Buffer other, int otherIndex) {
    return Character.compare(load(index), ((CharBuffer)other).load(otherIndex));
  }

  final int hashElement(int index) { return load(index); }

  char load(int index) {
    return storage instanceof char[] array ? array[getArrayIndex(index)]
                                           : (char)loadShort(getOffset(index));
  }

  private CharBuffer store(int index, char value) {
    if (storage instanceof char[] array)
      array[getArrayIndex(index)] = value;
    else
      storeShort(getOffset(index), (short)value);
    return this;
  }

  private CharBuffer putChars(CharSequence text, int begin, int end) {
    int index = beginPut(end - begin);
    if (storage instanceof char[] array)
      text.getChars(begin, end, array, getArrayIndex(index));
    else
      for (int i = begin; i < end; i++)
        store(index++, text.charAt(i));
    return this;
  }
}
