package javax.crypto;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import mincc.Support;

/** HMAC (RFC 2104) over the hash functions of MessageDigest. */
public class Mac implements Cloneable {
  private static final int INNER_PAD = 0x36, OUTER_PAD = 0x5C;

  private final String algorithm;
  private MessageDigest digest;
  private final int blockSize;
  /** The padded keys, which are null until init. */
  private byte[] innerKey, outerKey;

  private Mac(String algorithm, String digestName, int blockSize) throws NoSuchAlgorithmException {
    this.algorithm = algorithm;
    this.digest = MessageDigest.getInstance(digestName);
    this.blockSize = blockSize;
  }

  public static final Mac getInstance(String algorithm) throws NoSuchAlgorithmException {
    String name = Objects.requireNonNull(algorithm, "null algorithm name").toUpperCase(Locale.ROOT);
    if (name.startsWith("HMACPBE") || name.startsWith("PBEWITHHMAC") || name.startsWith("SSLMAC"))
      Support.unsupported("the MAC algorithm '" + algorithm + "'");
    return switch (name) {
      case "HMACMD5", "HMACSHA1" -> new Mac(algorithm, name.substring(4), 64);
      case "HMACSHA224", "HMACSHA256" -> new Mac(algorithm, "SHA-" + name.substring(7), 64);
      case "HMACSHA384", "HMACSHA512", "HMACSHA512/224", "HMACSHA512/256" ->
        new Mac(algorithm, "SHA-" + name.substring(7), 128);
      case "HMACSHA3-224", "HMACSHA3-256", "HMACSHA3-384", "HMACSHA3-512" ->
        new Mac(algorithm, name.substring(4), 200 - Integer.parseInt(name.substring(9)) / 4);
      default -> throw new NoSuchAlgorithmException("Algorithm " + algorithm + " not available");
    };
  }

  public final String getAlgorithm() { return algorithm; }

  public final int getMacLength() { return digest.getDigestLength(); }

  public final void init(Key key) throws InvalidKeyException {
    if (!(key instanceof SecretKey))
      throw new InvalidKeyException("Secret key expected");
    byte[] bytes = key.getEncoded();
    if (bytes == null)
      throw new InvalidKeyException("Missing key data");
    setKey(bytes);
  }

  public final void update(byte input) throws IllegalStateException {
    checkInitialized();
    digest.update(input);
  }

  public final void update(byte[] input) throws IllegalStateException {
    update(input, 0, input == null ? 0 : input.length);
  }

  public final void update(byte[] input, int offset, int count) throws IllegalStateException {
    checkInitialized();
    if (input == null)
      return;
    if (offset < 0 || count < 0 || count > input.length - offset)
      throw new IllegalArgumentException("Bad arguments");
    digest.update(input, offset, count);
  }

  public final void update(ByteBuffer input) {
    checkInitialized();
    if (input == null)
      throw new IllegalArgumentException("Buffer must not be null");
    digest.update(input);
  }

  public final byte[] doFinal() throws IllegalStateException {
    checkInitialized();
    byte[] innerHash = digest.digest();
    digest.update(outerKey);
    byte[] result = digest.digest(innerHash);
    reset();
    return result;
  }

  public final byte[] doFinal(byte[] input) throws IllegalStateException {
    update(input);
    return doFinal();
  }

  public final void reset() {
    digest.reset();
    if (innerKey != null)
      digest.update(innerKey);
  }

  public final Object clone() throws CloneNotSupportedException {
    Mac copy = (Mac)super.clone();
    copy.digest = (MessageDigest)digest.clone();
    return copy;
  }

  void setKey(byte[] key) {
    digest.reset();
    innerKey = Arrays.copyOf(key.length > blockSize ? digest.digest(key) : key, blockSize);
    outerKey = innerKey.clone();
    for (int i = 0; i < blockSize; i++) {
      innerKey[i] ^= INNER_PAD;
      outerKey[i] ^= OUTER_PAD;
    }
    reset();
  }

  private void checkInitialized() {
    if (innerKey == null)
      throw new IllegalStateException("MAC not initialized");
  }
}
