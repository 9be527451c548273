package java.security;

import java.util.Locale;
import mincc.Checks;
import mincc.Support;
import mincc.Symbol;

/** The digests that Digests.cpp implements. It indexes by the context, which the monitor guards. */
final class NativeDigest extends MessageDigest implements Cloneable {
  // The families of algorithms, and the size of a context, as in Digests.cpp.
  private static final int MD5 = 0, SHA1 = 1, SHA256 = 2, SHA512 = 3, SHA3 = 4, SHAKE = 5;
  private static final int CONTEXT_LENGTH = 49;

  private final int family;
  private final int digestLength;
  private long[] context = new long[CONTEXT_LENGTH];

  private NativeDigest(String algorithm, int family, int bitCount) {
    super(algorithm);
    this.family = family;
    digestLength = bitCount / Byte.SIZE;
    engineReset();
  }

  /** Returns null if the JDK has no such algorithm either. */
  static NativeDigest create(String algorithm) {
    String name = algorithm.toUpperCase(Locale.ROOT);
    if (name.equals("MD2") || name.contains("."))
      Support.unsupported("the digest '" + algorithm + "'");
    return switch (name) {
      case "MD5" -> new NativeDigest(algorithm, MD5, 128);
      case "SHA", "SHA1", "SHA-1" -> new NativeDigest(algorithm, SHA1, 160);
      case "SHA224", "SHA-224", "SHA256", "SHA-256" ->
        new NativeDigest(algorithm, SHA256, parseBitCount(name));
      case "SHA384", "SHA-384", "SHA512", "SHA-512", "SHA512/224", "SHA-512/224", "SHA512/256",
          "SHA-512/256" ->
        new NativeDigest(algorithm, SHA512, parseBitCount(name));
      case "SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512" ->
        new NativeDigest(algorithm, SHA3, parseBitCount(name));
      case "SHAKE128", "SHAKE128-256" -> new NativeDigest(algorithm, SHAKE, 256);
      case "SHAKE256", "SHAKE256-512" -> new NativeDigest(algorithm, SHAKE, 512);
      default -> null;
    };
  }

  private static int parseBitCount(String name) {
    return Integer.parseInt(name.substring(name.length() - 3));
  }

  protected int engineGetDigestLength() { return digestLength; }

  protected synchronized void engineReset() { reset(context, family, digestLength); }

  protected synchronized void engineUpdate(byte input) {
    update(context, new byte[] {input}, 0, 1);
  }

  protected synchronized void engineUpdate(byte[] input, int offset, int count) {
    if (count == 0)
      return;
    if (offset < 0 || count < 0 || count > input.length - offset)
      throw new ArrayIndexOutOfBoundsException(Checks.describeSlice(offset, count, input.length));
    update(context, input, offset, count);
  }

  protected synchronized byte[] engineDigest() {
    byte[] result = new byte[digestLength];
    finish(context, result);
    engineReset();
    return result;
  }

  protected int engineDigest(byte[] destination, int offset, int capacity) throws DigestException {
    if (capacity < digestLength)
      throw new DigestException("Length must be at least " + digestLength + " for " +
                                getAlgorithm() + "digests");
    if (offset < 0)
      throw new DigestException("Buffer too short to store digest");
    return super.engineDigest(destination, offset, capacity);
  }

  public synchronized Object clone() throws CloneNotSupportedException {
    NativeDigest copy = (NativeDigest)super.clone();
    copy.context = context.clone();
    return copy;
  }

  @Symbol("mincc_java_digest_reset")
  private static native void reset(long[] context, int family, int digestLength);

  @Symbol("mincc_java_digest_update")
  private static native void update(long[] context, byte[] input, int offset, int count);

  @Symbol("mincc_java_digest_finish")
  private static native void finish(long[] context, byte[] destination);
}
