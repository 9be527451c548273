package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import mincc.Checks;
import mincc.Coder;
import mincc.Cold;
import mincc.Internal;
import mincc.Machine;
import mincc.OutOfLine;

/** Decodes characters from a stream of bytes. */
public class InputStreamReader extends Reader {
  /** The length of a surrogate pair. A decoder that may throw looks no further ahead. */
  private static final int MIN_LOOKAHEAD = 2;
  private static final int MAX_LOOKAHEAD = 128;

  private InputStream in;
  private final Charset charset;
  private final Coder<byte[], char[]> coder;
  /** The bytes from coder.inputIndex to byteLimit are not decoded yet. */
  private final byte[] bytes = new byte[Buffers.DEFAULT_SIZE];
  private int byteLimit;
  /** The characters that have been decoded for short reads, from position to limit. */
  private final char[] lookahead;
  private int position;
  private int limit;

  @OutOfLine
  private InputStreamReader(InputStream in, Charset charset, Coder<byte[], char[]> coder,
                            int lookaheadLength) {
    super(in);
    this.in = in;
    this.charset = charset;
    this.coder = coder;
    lookahead = new char[lookaheadLength];
  }

  public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }

  public InputStreamReader(InputStream in, Charset charset) {
    this(in, charset, Buffers.checkNotNull(charset, "charset").createStreamDecoder(false),
         MAX_LOOKAHEAD);
  }

  public InputStreamReader(InputStream in, String charsetName) throws UnsupportedEncodingException {
    this(in, Buffers.findCharset(charsetName));
  }

  public InputStreamReader(InputStream in, CharsetDecoder decoder) {
    this(in, Buffers.checkNotNull(decoder, "charset decoder").charset(), decoder.getCoder(),
         MIN_LOOKAHEAD);
  }

  /** Equivalent to passing {@code charset.newDecoder()}, with less code to compile. */
  @Internal
  public static InputStreamReader createStrict(InputStream in, Charset charset) {
    return new InputStreamReader(in, charset, charset.createStreamDecoder(true), MIN_LOOKAHEAD);
  }

  public String getEncoding() { return in == null ? null : charset.getHistoricalName(); }

  @Override
  public int read() throws IOException {
    synchronized (getMonitor()) {
      return position < limit || fillLookahead() ? lookahead[position++] : -1;
    }
  }

  @Override
  public int read(char[] destination, int offset, int count) throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(in != null);
      Buffers.checkSlice(offset, count, destination.length);
      int totalCount = Math.min(count, limit - position);
      Machine.copyElements(lookahead, position, destination, offset, totalCount);
      position += totalCount;
      // Blocks only for the first character.
      if (count - totalCount >= MIN_LOOKAHEAD)
        totalCount += decode(destination, offset + totalCount, offset + count, totalCount == 0);
      else if (totalCount < count && (totalCount == 0 || isInputReady()) && fillLookahead())
        destination[offset + totalCount++] = lookahead[position++];
      return totalCount == 0 && count > 0 ? -1 : totalCount;
    }
  }

  @Override
  public boolean ready() throws IOException {
    synchronized (getMonitor()) {
      Buffers.checkOpen(in != null);
      return position < limit || isInputReady();
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (getMonitor()) {
      InputStream source = in;
      in = null;
      position = limit;
      if (source != null)
        source.close();
    }
  }

  /** Returns false at the end of the input. */
  @OutOfLine
  private boolean fillLookahead() throws IOException {
    Buffers.checkOpen(in != null);
    limit = decode(lookahead, 0, lookahead.length, true);
    position = 0;
    return limit > 0;
  }

  /**
   * Decodes into [from, to) for as long as bytes are available, and returns the number of
   * characters. If {@code blocks}, that is 0 only at the end of the input. Native code does the
   * work.
   */
  @Cold
  private int decode(char[] destination, int from, int to, boolean blocks) throws IOException {
    coder.outputIndex = from;
    boolean ended = false;
    while (!coder.convert(bytes, byteLimit, destination, to, ended) && !ended) {
      boolean mayBlock = blocks && coder.outputIndex == from;
      if (!mayBlock && (coder.outputIndex == to || destination == lookahead || !isStreamReady()))
        break;
      ended = !readBytes();
    }
    return coder.outputIndex - from;
  }

  /** Returns false at the end of the input. */
  private boolean readBytes() throws IOException {
    byteLimit -= coder.inputIndex;
    Machine.copyElements(bytes, coder.inputIndex, bytes, 0, byteLimit);
    coder.inputIndex = 0;
    int count = in.read(bytes, byteLimit, bytes.length - byteLimit);
    if (count == 0)
      throw new IOException("Underlying input stream returned zero bytes");
    Checks.checkSlice(byteLimit, Math.max(count, 0), bytes.length);
    byteLimit += Math.max(count, 0);
    return count > 0;
  }

  private boolean isInputReady() { return coder.inputIndex < byteLimit || isStreamReady(); }

  private boolean isStreamReady() {
    try {
      return in.available() > 0;
    } catch (IOException failure) {
      return false;
    }
  }
}
