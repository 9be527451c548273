package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import mincc.Checks;
import mincc.Coder;
import mincc.Internal;

/** Encodes characters into a stream of bytes. */
public class OutputStreamWriter extends Writer {
  private OutputStream out;
  private final Charset charset;
  private final Encoder encoder;

  private OutputStreamWriter(OutputStream out, Charset charset, Coder<char[], byte[]> coder) {
    super(out);
    this.out = out;
    this.charset = charset;
    encoder = new Encoder(out, coder);
  }

  public OutputStreamWriter(OutputStream out) { this(out, PrintStream.getCharset(out)); }

  public OutputStreamWriter(OutputStream out, Charset charset) {
    this(out, charset, Buffers.checkNotNull(charset, "charset").createStreamEncoder(false));
  }

  public OutputStreamWriter(OutputStream out, String charsetName)
      throws UnsupportedEncodingException {
    this(out, Buffers.findCharset(charsetName));
  }

  public OutputStreamWriter(OutputStream out, CharsetEncoder encoder) {
    this(out, Buffers.checkNotNull(encoder, "charset encoder").charset(), encoder.getCoder());
  }

  /** Equivalent to passing {@code charset.newEncoder()}, with less code to compile. */
  @Internal
  public static OutputStreamWriter createStrict(OutputStream out, Charset charset) {
    return new OutputStreamWriter(out, charset, charset.createStreamEncoder(true));
  }

  public String getEncoding() { return out == null ? null : charset.getHistoricalName(); }

  // No method below calls another that is public, so a subclass sees each write once.

  @Override
  public void write(int c) throws IOException {
    encode(new char[] {(char)c}, 0, 1);
  }

  @Override
  public void write(char[] chars, int offset, int count) throws IOException {
    encode(chars, offset, count);
  }

  @Override
  public void write(String text, int offset, int count) throws IOException {
    if (count < 0)
      throw new IndexOutOfBoundsException();
    Checks.checkStringRange(offset, offset + count, text.length());
    encode(text.getBackingArray(), offset, count);
  }

  @Override
  public Writer append(CharSequence text) throws IOException {
    char[] chars = String.valueOf(text).getBackingArray();
    encode(chars, 0, chars.length);
    return this;
  }

  @Override
  public void flush() throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(out != null);
      encoder.flushBuffer();
      out.flush();
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (getMonitor()) {
      if (out == null)
        return;
      try (OutputStream target = out) {
        encoder.finish();
        target.flush();
      } finally {
        out = null;
      }
    }
  }

  private void encode(char[] chars, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(out != null);
      Checks.checkSlice(offset, count, chars.length);
      encoder.write(chars, offset, offset + count);
    }
  }
}
