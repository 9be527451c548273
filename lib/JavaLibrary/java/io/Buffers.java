package java.io;

import java.nio.charset.Charset;

/** The default buffer size, the argument checks and the other helpers of the streams. */
final class Buffers {
  /** Observable: a reader requests this many bytes from its stream at a time. */
  static final int DEFAULT_SIZE = 8192;

  private Buffers() {}

  static int checkSize(int size) {
    if (size <= 0)
      throw new IllegalArgumentException("Buffer size <= 0");
    return size;
  }

  static void checkSkipCount(long count) {
    if (count < 0)
      throw new IllegalArgumentException("skip value is negative");
  }

  static void checkReadLimit(int readLimit) {
    if (readLimit < 0)
      throw new IllegalArgumentException("Read-ahead limit < 0");
  }

  /** Like Checks.checkSlice, for the streams whose exception has no message. */
  static void checkSlice(int offset, int count, int length) {
    if (offset < 0 || count < 0 || count > length - offset)
      throw new IndexOutOfBoundsException();
  }

  static <T> T checkNotNull(T argument, String name) {
    if (argument == null)
      throw new NullPointerException(name);
    return argument;
  }

  static Charset findCharset(String name) throws UnsupportedEncodingException {
    return Charset.forEncodingName(checkNotNull(name, "charsetName"));
  }

  /** Returns the first failure so far, or null. It suppresses any later one. */
  static IOException closeAndCollectFailure(Closeable stream, IOException firstFailure) {
    try {
      stream.close();
    } catch (IOException failure) {
      if (firstFailure == null)
        return failure;
      firstFailure.addSuppressed(failure);
    }
    return firstFailure;
  }

  static int addSaturating(int a, int b) { return (int)Math.min((long)a + b, Integer.MAX_VALUE); }

  static void checkOpen(boolean isOpen) throws IOException {
    if (!isOpen)
      throw new IOException("Stream closed");
  }
}
