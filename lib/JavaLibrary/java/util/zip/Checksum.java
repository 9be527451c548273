package java.util.zip;

import java.nio.ByteBuffer;

/** A checksum of a sequence of bytes. */
public interface Checksum {
  void update(int b);

  void update(byte[] bytes, int offset, int count);

  default void update(byte[] bytes) { update(bytes, 0, bytes.length); }

  default void update(ByteBuffer bytes) {
    if (bytes.hasArray() && bytes.hasRemaining()) {
      update(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
      bytes.position(bytes.limit());
    }
    byte[] chunk = new byte[Math.min(bytes.remaining(), 4096)];
    while (bytes.hasRemaining()) {
      int count = Math.min(bytes.remaining(), chunk.length);
      bytes.get(chunk, 0, count);
      update(chunk, 0, count);
    }
  }

  long getValue();

  void reset();
}
