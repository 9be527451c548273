package java.nio;

/** A read-only view of a CharSequence, which reflects later changes of that sequence. */
final class StringCharBuffer extends CharBuffer {
  private final CharSequence text;

  StringCharBuffer(CharSequence text, long start, int capacity) {
    super(text, start, capacity, READ_ONLY);
    this.text = text;
  }

  @Override
  public CharBuffer subSequence(int begin, int end) {
    if (begin < 0 || begin > end || end > remaining())
      throw new IndexOutOfBoundsException();
    return super.subSequence(begin, end);
  }

  @Override
  Buffer createView(long start, int capacity, int flags) {
    return new StringCharBuffer(text, start, capacity);
  }

  @Override
  char load(int index) {
    return text.charAt(getArrayIndex(index));
  }

  @Override
  void copyToArray(int index, Object array, int arrayIndex, int count) {
    int begin = getArrayIndex(index);
    text.getChars(begin, begin + count, (char[])array, arrayIndex);
  }

  @Override
  void copyToBuffer(int index, Buffer target, int targetIndex, int count) {
    char[] chars = new char[count];
    copyToArray(index, chars, 0, count);
    target.copyFromArray(chars, 0, targetIndex, count);
  }
}
