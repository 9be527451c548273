package javax.crypto.spec;

import java.security.MessageDigest;
import java.security.spec.KeySpec;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.SecretKey;

/** A secret key that consists of the given bytes. */
public class SecretKeySpec implements KeySpec, SecretKey {
  private final byte[] key;
  private final String algorithm;

  public SecretKeySpec(byte[] key, String algorithm) {
    this(key, 0, key == null ? 0 : key.length, algorithm);
  }

  public SecretKeySpec(byte[] key, int offset, int length, String algorithm) {
    if (key == null || algorithm == null)
      throw new IllegalArgumentException("Missing argument");
    if (key.length == 0)
      throw new IllegalArgumentException("Empty key");
    if (offset < 0 || length < 0)
      throw new ArrayIndexOutOfBoundsException((offset < 0 ? "offset" : "len") + " is negative");
    if (key.length - offset < length)
      throw new IllegalArgumentException("Invalid offset/length combination");
    this.key = new byte[length];
    System.arraycopy(key, offset, this.key, 0, length);
    this.algorithm = algorithm;
  }

  public String getAlgorithm() { return algorithm; }

  public String getFormat() { return "RAW"; }

  public byte[] getEncoded() { return key.clone(); }

  public boolean equals(Object other) {
    return other instanceof SecretKey that &&
        normalizeName(algorithm).equals(normalizeName(that.getAlgorithm())) &&
        MessageDigest.isEqual(key, that.getEncoded());
  }

  public int hashCode() { return Arrays.hashCode(key) ^ normalizeName(algorithm).hashCode(); }

  private static String normalizeName(String name) {
    return name.equalsIgnoreCase("TripleDES") ? "desede" : name.toLowerCase(Locale.ENGLISH);
  }
}
