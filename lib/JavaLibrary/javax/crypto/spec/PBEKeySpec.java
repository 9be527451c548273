package javax.crypto.spec;

import java.security.spec.KeySpec;
import java.util.Arrays;
import java.util.Objects;

/** A password, with the parameters of the key to derive from it. */
public class PBEKeySpec implements KeySpec {
  private char[] password;
  private byte[] salt;
  private int iterationCount, keyLength;

  public PBEKeySpec(char[] password) {
    this.password = password == null ? new char[0] : password.clone();
  }

  public PBEKeySpec(char[] password, byte[] salt, int iterationCount) {
    this(password);
    if (Objects.requireNonNull(salt, "the salt parameter must be non-null").length == 0)
      throw new IllegalArgumentException("the salt parameter must not be empty");
    if (iterationCount <= 0)
      throw new IllegalArgumentException("invalid iterationCount value");
    this.salt = salt.clone();
    this.iterationCount = iterationCount;
  }

  public PBEKeySpec(char[] password, byte[] salt, int iterationCount, int keyLength) {
    this(password, salt, iterationCount);
    if (keyLength <= 0)
      throw new IllegalArgumentException("invalid keyLength value");
    this.keyLength = keyLength;
  }

  public final void clearPassword() {
    if (password != null)
      Arrays.fill(password, '\0');
    password = null;
  }

  public final char[] getPassword() {
    if (password == null)
      throw new IllegalStateException("password has been cleared");
    return password.clone();
  }

  public final byte[] getSalt() { return salt == null ? null : salt.clone(); }

  public final int getIterationCount() { return iterationCount; }

  public final int getKeyLength() { return keyLength; }
}
