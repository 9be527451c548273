package java.security;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Updates a digest with the bytes that it reads. */
public class DigestInputStream extends FilterInputStream {
  protected MessageDigest digest;
  private boolean isEnabled = true;

  public DigestInputStream(InputStream stream, MessageDigest digest) {
    super(stream);
    setMessageDigest(digest);
  }

  public MessageDigest getMessageDigest() { return digest; }

  public void setMessageDigest(MessageDigest digest) { this.digest = digest; }

  public void on(boolean isEnabled) { this.isEnabled = isEnabled; }

  @Override
  public int read() throws IOException {
    int b = in.read();
    if (isEnabled && b != -1)
      digest.update((byte)b);
    return b;
  }

  @Override
  public int read(byte[] destination, int offset, int capacity) throws IOException {
    int count = in.read(destination, offset, capacity);
    if (isEnabled && count != -1)
      digest.update(destination, offset, count);
    return count;
  }

  @Override
  public String toString() {
    return "[Digest Input Stream] " + digest.toString();
  }
}
