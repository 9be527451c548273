package java.util.zip;

import mincc.Symbol;

/** The CRC-32 checksum of ZIP and GZIP. */
public class CRC32 implements Checksum {
  private final byte[] singleByte = new byte[1];
  private int value;

  public CRC32() {}

  public void update(int b) {
    singleByte[0] = (byte)b;
    value = update(value, singleByte, 0, 1);
  }

  public void update(byte[] bytes, int offset, int count) {
    ZlibStream.checkSlice(bytes, offset, count);
    value = update(value, bytes, offset, count);
  }

  public long getValue() { return Integer.toUnsignedLong(value); }

  public void reset() { value = 0; }

  @Symbol("mincc_java_update_crc32")
  private static native int update(int value, byte[] bytes, int from, int count);
}
