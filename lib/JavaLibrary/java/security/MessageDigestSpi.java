package java.security;

import java.nio.ByteBuffer;

/** The operations that an implementation of {@link MessageDigest} supplies. */
public abstract class MessageDigestSpi {
  private static final int CHUNK_SIZE = 4096;

  public MessageDigestSpi() {}

  protected int engineGetDigestLength() { return 0; }

  protected abstract void engineUpdate(byte input);

  protected abstract void engineUpdate(byte[] input, int offset, int count);

  protected void engineUpdate(ByteBuffer input) {
    byte[] chunk = new byte[Math.min(input.remaining(), CHUNK_SIZE)];
    while (input.hasRemaining()) {
      int count = Math.min(input.remaining(), chunk.length);
      input.get(chunk, 0, count);
      engineUpdate(chunk, 0, count);
    }
  }

  protected abstract byte[] engineDigest();

  protected int engineDigest(byte[] destination, int offset, int capacity) throws DigestException {
    byte[] digest = engineDigest();
    if (capacity < digest.length)
      throw new DigestException("partial digests not returned");
    if (destination.length - offset < digest.length)
      throw new DigestException("insufficient space in the output buffer to store the digest");
    System.arraycopy(digest, 0, destination, offset, digest.length);
    return digest.length;
  }

  protected abstract void engineReset();

  @Override
  public Object clone() throws CloneNotSupportedException {
    if (!(this instanceof Cloneable))
      throw new CloneNotSupportedException();
    return super.clone();
  }
}
