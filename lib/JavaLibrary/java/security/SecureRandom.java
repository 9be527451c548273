package java.security;

import java.util.Objects;
import java.util.Random;
import mincc.Symbol;

/** Random numbers from the operating system. As on the JDK, a seed does not make them repeat. */
public class SecureRandom extends Random {
  /** Random bytes that have not been used yet, which avoid a system call for each number. */
  private final byte[] buffer = new byte[256];
  private transient int availableCount;

  public SecureRandom() { super(0); }

  public SecureRandom(byte[] seed) { Objects.requireNonNull(seed); }

  public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
    return new SecureRandom();
  }

  public static byte[] getSeed(int length) { return new SecureRandom().generateSeed(length); }

  public void setSeed(byte[] seed) { Objects.requireNonNull(seed); }

  public byte[] generateSeed(int length) {
    if (length < 0)
      throw new IllegalArgumentException("numBytes cannot be negative");
    return fillRandomly(new byte[length]);
  }

  @Override
  public void nextBytes(byte[] bytes) {
    fillRandomly(bytes);
  }

  /** Every other method calls this one, and so uses an override of nextBytes. */
  protected final int next(int bits) {
    byte[] bytes = new byte[(bits + 7) / 8];
    nextBytes(bytes);
    int result = 0;
    for (byte next : bytes)
      result = result << 8 | next & 0xFF;
    return result >>> (8 * bytes.length - bits);
  }

  private synchronized byte[] fillRandomly(byte[] bytes) {
    for (int i = 0; i < bytes.length; i++) {
      if (availableCount == 0)
        readSystemRandom(buffer, availableCount = buffer.length);
      bytes[i] = buffer[--availableCount];
      buffer[availableCount] = 0;
    }
    return bytes;
  }

  @Symbol("mincc_java_read_random")
  private static native void readSystemRandom(byte[] destination, int count);
}
