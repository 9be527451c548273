package javax.crypto;

import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Locale;
import java.util.Objects;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import mincc.Support;

/** Derives keys from passwords with PBKDF2 (RFC 8018). */
public class SecretKeyFactory {
  private final String algorithm;
  /** The part of the canonical name after "PBKDF2WithHmac". */
  private final String digestName;

  private SecretKeyFactory(String algorithm, String digestName) {
    this.algorithm = algorithm;
    this.digestName = digestName;
  }

  public static final SecretKeyFactory getInstance(String algorithm)
      throws NoSuchAlgorithmException {
    String name = Objects.requireNonNull(algorithm, "null algorithm name").toUpperCase(Locale.ROOT);
    if (name.matches("PBKDF2WITHHMACSHA(1|224|256|384|512|512/224|512/256)"))
      return new SecretKeyFactory(algorithm, name.substring(name.indexOf("SHA")));
    if (name.matches("PBE.*|DES|DESEDE|TRIPLEDES"))
      Support.unsupported("the key algorithm '" + algorithm + "'");
    throw new NoSuchAlgorithmException(algorithm + " SecretKeyFactory not available");
  }

  public final String getAlgorithm() { return algorithm; }

  public final SecretKey generateSecret(KeySpec specification) throws InvalidKeySpecException {
    if (!(specification instanceof PBEKeySpec parameters))
      throw new InvalidKeySpecException("Only PBEKeySpec is accepted");
    if (parameters.getSalt() == null)
      throw new InvalidKeySpecException("Salt not found");
    if (parameters.getKeyLength() == 0)
      throw new InvalidKeySpecException("Key length not found");
    Mac mac;
    try {
      mac = Mac.getInstance("Hmac" + digestName);
    } catch (NoSuchAlgorithmException cause) {
      throw new InvalidKeySpecException(cause);
    }
    mac.setKey(new String(parameters.getPassword()).getBytes());
    int length = parameters.getKeyLength() / 8;
    byte[] key = new byte[length + mac.getMacLength()];
    for (int offset = 0, blockNumber = 1; offset < length; offset += mac.getMacLength()) {
      mac.update(parameters.getSalt());
      byte[] block = ByteBuffer.allocate(4).putInt(blockNumber++).array();
      for (int iteration = 0; iteration < parameters.getIterationCount(); iteration++) {
        block = mac.doFinal(block);
        for (int i = 0; i < block.length; i++)
          key[offset + i] ^= block[i];
      }
    }
    return new SecretKeySpec(key, 0, length, "PBKDF2WithHmac" + digestName);
  }
}
