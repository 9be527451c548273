package java.security;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Updates a digest with the bytes that it writes. */
public class DigestOutputStream extends FilterOutputStream {
  protected MessageDigest digest;
  private boolean isEnabled = true;

  public DigestOutputStream(OutputStream stream, MessageDigest digest) {
    super(stream);
    setMessageDigest(digest);
  }

  public MessageDigest getMessageDigest() { return digest; }

  public void setMessageDigest(MessageDigest digest) { this.digest = digest; }

  public void on(boolean isEnabled) { this.isEnabled = isEnabled; }

  @Override
  public void write(int b) throws IOException {
    out.write(b);
    if (isEnabled)
      digest.update((byte)b);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    out.write(bytes, offset, count);
    if (isEnabled)
      digest.update(bytes, offset, count);
  }

  @Override
  public String toString() {
    return "[Digest Output Stream] " + digest.toString();
  }
}
