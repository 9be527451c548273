package java.util.zip;

import java.io.IOException;
import java.io.InputStream;

/** The default buffer size and the checks of this package's streams. */
final class ZipStreams {
  static final int DEFAULT_SIZE = 512;

  private ZipStreams() {}

  static byte[] allocateBuffer(int size, String message) {
    if (size <= 0)
      throw new IllegalArgumentException(message);
    return new byte[size];
  }

  static void checkOpen(boolean isOpen) throws IOException {
    if (!isOpen)
      throw new IOException("Stream closed");
  }

  /** Returns {@code count}, limited to the range of int. */
  static int checkSkipCount(long count) {
    if (count < 0)
      throw new IllegalArgumentException("negative skip length");
    return (int)Math.min(count, Integer.MAX_VALUE);
  }

  /** Reads through {@code singleByte} with the stream's method for arrays. */
  static int readByte(InputStream in, byte[] singleByte) throws IOException {
    return in.read(singleByte, 0, 1) <= 0 ? -1 : singleByte[0] & 0xFF;
  }
}
