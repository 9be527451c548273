package java.security;

import java.nio.ByteBuffer;
import java.util.Objects;

/** A cryptographic hash function. */
public abstract class MessageDigest extends MessageDigestSpi {
  private final String algorithm;
  private boolean isInProgress;

  protected MessageDigest(String algorithm) { this.algorithm = algorithm; }

  public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    MessageDigest digest =
        NativeDigest.create(Objects.requireNonNull(algorithm, "null algorithm name"));
    if (digest == null)
      throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
    return digest;
  }

  /** Its time depends only on the length of {@code a}, so that it does not reveal a secret. */
  public static boolean isEqual(byte[] a, byte[] b) {
    if (a == null || b == null || b.length == 0)
      return a == b || a != null && b != null && a.length == 0;
    int difference = a.length ^ b.length;
    for (int i = 0; i < a.length; i++)
      difference |= a[i] ^ b[Math.min(i, b.length - 1)];
    return difference == 0;
  }

  public final String getAlgorithm() { return algorithm; }

  public final int getDigestLength() {
    try {
      int length = engineGetDigestLength();
      return length != 0 ? length : ((MessageDigest)clone()).digest().length;
    } catch (CloneNotSupportedException unknown) {
      return 0;
    }
  }

  public void reset() {
    engineReset();
    isInProgress = false;
  }

  public void update(byte input) {
    engineUpdate(input);
    isInProgress = true;
  }

  public void update(byte[] input) {
    engineUpdate(input, 0, input.length);
    isInProgress = true;
  }

  public void update(byte[] input, int offset, int count) {
    if (input == null)
      throw new IllegalArgumentException("No input buffer given");
    if (input.length - offset < count)
      throw new IllegalArgumentException("Input buffer too short");
    engineUpdate(input, offset, count);
    isInProgress = true;
  }

  public final void update(ByteBuffer input) {
    engineUpdate(Objects.requireNonNull(input));
    isInProgress = true;
  }

  public byte[] digest() {
    byte[] result = engineDigest();
    isInProgress = false;
    return result;
  }

  public byte[] digest(byte[] input) {
    update(input);
    return digest();
  }

  public int digest(byte[] destination, int offset, int capacity) throws DigestException {
    if (destination == null)
      throw new IllegalArgumentException("No output buffer given");
    if (destination.length - offset < capacity)
      throw new IllegalArgumentException("Output buffer too small for specified offset and length");
    int length = engineDigest(destination, offset, capacity);
    isInProgress = false;
    return length;
  }

  @Override
  public String toString() {
    return algorithm + " Message Digest from " +
        (this instanceof NativeDigest ? "SUN" : "(no provider)") +
        (isInProgress ? ", <in progress>\n" : ", <initialized>\n");
  }
}
