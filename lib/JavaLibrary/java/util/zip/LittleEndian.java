package java.util.zip;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Builds a record of the ZIP or GZIP format, and reads the fields of one. */
final class LittleEndian extends ByteArrayOutputStream {
  static int get16(byte[] bytes, int index) {
    return bytes[index] & 0xFF | (bytes[index + 1] & 0xFF) << 8;
  }

  static long get32(byte[] bytes, int index) {
    return get16(bytes, index) | (long)get16(bytes, index + 2) << 16;
  }

  static long get64(byte[] bytes, int index) {
    return get32(bytes, index) | get32(bytes, index + 4) << 32;
  }

  static byte[] readFully(InputStream in, int count) throws IOException {
    byte[] bytes = new byte[count];
    if (in.readNBytes(bytes, 0, count) < count)
      throw new EOFException();
    return bytes;
  }

  LittleEndian put8(long value) {
    write((int)value);
    return this;
  }

  LittleEndian put16(long value) { return put8(value).put8(value >> 8); }

  LittleEndian put32(long value) { return put16(value).put16(value >> 16); }

  LittleEndian put64(long value) { return put32(value).put32(value >> 32); }

  LittleEndian put(byte[] bytes) {
    writeBytes(bytes);
    return this;
  }
}
