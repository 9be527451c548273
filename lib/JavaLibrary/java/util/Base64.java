package java.util;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import mincc.Checks;

/** Bytes as text, six bits to a character (RFC 4648 and RFC 2045). */
public final class Base64 {
  private static final String ALPHANUMERIC =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  private static final String BASIC_ALPHABET = ALPHANUMERIC + "+/";
  private static final String URL_ALPHABET = ALPHANUMERIC + "-_";

  private Base64() {}

  public static Encoder getEncoder() { return Encoder.BASIC; }

  public static Encoder getUrlEncoder() { return Encoder.URL; }

  public static Encoder getMimeEncoder() { return Encoder.MIME; }

  public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
    for (byte c : separator)
      if (c == '=' || BASIC_ALPHABET.indexOf(c) >= 0)
        throw new IllegalArgumentException("Illegal base64 line separator character 0x" +
                                           Integer.toString(c, 16));
    return lineLength < 4 ? Encoder.BASIC
                          : new Encoder(BASIC_ALPHABET, lineLength / 4, separator, true);
  }

  public static Decoder getDecoder() { return Decoder.BASIC; }

  public static Decoder getUrlDecoder() { return Decoder.URL; }

  public static Decoder getMimeDecoder() { return Decoder.MIME; }

  private static byte[] peekRemaining(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(buffer.position(), bytes);
    return bytes;
  }

  private static int copyResult(byte[] result, byte[] destination, String verb) {
    if (destination.length < result.length)
      throw new IllegalArgumentException("Output byte array is too small for " + verb +
                                         " all input bytes");
    System.arraycopy(result, 0, destination, 0, result.length);
    return result.length;
  }

  /** Encodes each three bytes as a unit of four characters. */
  public static class Encoder {
    private static final int UNLIMITED = Integer.MAX_VALUE;
    private static final Encoder BASIC = new Encoder(BASIC_ALPHABET, UNLIMITED, new byte[0], true);
    private static final Encoder URL = new Encoder(URL_ALPHABET, UNLIMITED, new byte[0], true);
    private static final Encoder MIME =
        new Encoder(BASIC_ALPHABET, 19, new byte[] {'\r', '\n'}, true);

    private final String alphabet;
    private final int unitsPerLine;
    private final byte[] separator;
    private final boolean pads;

    private Encoder(String alphabet, int unitsPerLine, byte[] separator, boolean pads) {
      this.alphabet = alphabet;
      this.unitsPerLine = unitsPerLine;
      this.separator = separator;
      this.pads = pads;
    }

    public Encoder withoutPadding() {
      return pads ? new Encoder(alphabet, unitsPerLine, separator, false) : this;
    }

    public byte[] encode(byte[] bytes) { return encodeUnits(bytes, bytes.length, 0); }

    public int encode(byte[] bytes, byte[] destination) {
      return copyResult(encode(bytes), destination, "encoding");
    }

    public ByteBuffer encode(ByteBuffer buffer) {
      byte[] text = encode(peekRemaining(buffer));
      buffer.position(buffer.limit());
      return ByteBuffer.wrap(text);
    }

    public String encodeToString(byte[] bytes) {
      return new String(encode(bytes), StandardCharsets.ISO_8859_1);
    }

    public OutputStream wrap(OutputStream out) {
      return new EncodingStream(Objects.requireNonNull(out));
    }

    /** Encodes the first {@code length} bytes, on a line that already has {@code column} units. */
    private byte[] encodeUnits(byte[] bytes, int length, int column) {
      long unitCount = (length + 2L) / 3;
      long lineBreakCount = length == 0 ? 0 : (column + unitCount - 1) / unitsPerLine;
      long size =
          (pads ? 4 * unitCount : (4L * length + 2) / 3) + lineBreakCount * separator.length;
      if (size > Integer.MAX_VALUE)
        throw new OutOfMemoryError("Encoded size is too large");
      byte[] text = new byte[(int)size];
      for (int i = 0, end = 0; i < length; i += 3, column++) {
        if (column == unitsPerLine) {
          System.arraycopy(separator, 0, text, end, separator.length);
          end += separator.length;
          column = 0;
        }
        int count = Math.min(length - i, 3);
        int bits = 0;
        for (int j = 0; j < 3; j++)
          bits = bits << 8 | (j < count ? bytes[i + j] & 0xFF : 0);
        for (int j = 0; j < 4 && end < text.length; j++)
          text[end++] = (byte)(j <= count ? alphabet.charAt(bits >> 18 - 6 * j & 63) : '=');
      }
      return text;
    }

    private final class EncodingStream extends FilterOutputStream {
      private final byte[] pending = new byte[3 * 1024];
      private int pendingCount;
      private int column;
      private boolean isClosed;

      EncodingStream(OutputStream out) { super(out); }

      public void write(int value) throws IOException { write(new byte[] {(byte)value}, 0, 1); }

      public void write(byte[] bytes, int from, int count) throws IOException {
        if (isClosed)
          throw new IOException("Stream is closed");
        if (from < 0 || count < 0 || count > bytes.length - from)
          throw new ArrayIndexOutOfBoundsException(Checks.describeSlice(from, count, bytes.length));
        for (int end = from + count, step; from < end; from += step) {
          step = Math.min(end - from, pending.length - pendingCount);
          System.arraycopy(bytes, from, pending, pendingCount, step);
          pendingCount += step;
          writePending(pendingCount - pendingCount % 3);
        }
      }

      private void writePending(int count) throws IOException {
        if (count == 0)
          return;
        byte[] text = encodeUnits(pending, count, column);
        column = (int)((column + (count + 2L) / 3 - 1) % unitsPerLine) + 1;
        pendingCount -= count;
        System.arraycopy(pending, count, pending, 0, pendingCount);
        out.write(text);
      }

      public void close() throws IOException {
        if (isClosed)
          return;
        isClosed = true;
        writePending(pendingCount);
        out.close();
      }
    }
  }

  /** Decodes text, whose padding may be omitted. A MIME decoder skips invalid characters. */
  public static class Decoder {
    private static final Decoder BASIC = new Decoder(BASIC_ALPHABET, false);
    private static final Decoder URL = new Decoder(URL_ALPHABET, false);
    private static final Decoder MIME = new Decoder(BASIC_ALPHABET, true);

    /** The value of each character, or -1. */
    private final byte[] digits = new byte[256];
    private final boolean isMime;

    private Decoder(String alphabet, boolean isMime) {
      this.isMime = isMime;
      for (int c = 0; c < digits.length; c++)
        digits[c] = (byte)alphabet.indexOf(c);
    }

    public byte[] decode(String text) { return decode(text.getBytes(StandardCharsets.ISO_8859_1)); }

    public int decode(byte[] text, byte[] destination) {
      return copyResult(decode(text), destination, "decoding");
    }

    public ByteBuffer decode(ByteBuffer buffer) {
      byte[] bytes = decode(peekRemaining(buffer));
      buffer.position(buffer.limit());
      return ByteBuffer.wrap(bytes);
    }

    public byte[] decode(byte[] text) {
      if (text.length == 1 && !isMime)
        throw new IllegalArgumentException(
            "Input byte[] should at least have 2 bytes for base64 bytes");
      byte[] bytes = new byte[text.length - text.length / 4];
      int length = 0;
      int index = 0;
      int digitCount = 0;
      for (int bits = 0; index < text.length && text[index] != '='; index++) {
        int digit = digits[text[index] & 0xFF];
        if (digit < 0 && isMime)
          continue;
        if (digit < 0)
          throw new IllegalArgumentException("Illegal base64 character " +
                                             Integer.toString(text[index], 16));
        bits = bits << 6 | digit;
        if (digitCount++ % 4 != 0)
          bytes[length++] = (byte)(bits >> (-2 * digitCount & 6));
      }
      checkEnding(text, index, digitCount % 4);
      return Arrays.copyOf(bytes, length);
    }

    /** Checks the text from {@code index}, which follows a unit of {@code digitCount} digits. */
    private void checkEnding(byte[] text, int index, int digitCount) {
      if (index < text.length &&
          (digitCount == 0 || digitCount == 2 && (++index == text.length || text[index] != '=')))
        throw new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
      if (digitCount == 1)
        throw new IllegalArgumentException("Last unit does not have enough valid bits");
      while (++index < text.length)
        if (!isMime || digits[text[index] & 0xFF] >= 0)
          throw new IllegalArgumentException("Input byte array has incorrect ending byte at " +
                                             (isMime ? index + 1 : index));
    }

    public InputStream wrap(InputStream in) {
      return new DecodingStream(Objects.requireNonNull(in));
    }

    private final class DecodingStream extends InputStream {
      private final InputStream in;
      private int bits;
      private int bitCount;

      /** The number of digits of the current unit that have been read. */
      private int digitCount;
      private boolean isAtEnd;
      private boolean isClosed;

      DecodingStream(InputStream in) { this.in = in; }

      public int read() throws IOException {
        checkOpen();
        // A whole unit is read, so that its padding is consumed and checked.
        while (!isAtEnd && (bitCount < 8 || digitCount != 0))
          readDigit();
        return bitCount < 8 ? -1 : bits >> (bitCount -= 8) & 0xFF;
      }

      public int read(byte[] bytes, int from, int count) throws IOException {
        checkOpen();
        Checks.checkSlice(from, count, bytes.length);
        int length = 0;
        for (int value; length < count && (value = read()) >= 0;)
          bytes[from + length++] = (byte)value;
        return length == 0 && count > 0 ? -1 : length;
      }

      private void readDigit() throws IOException {
        int c = in.read();
        isAtEnd = c < 0 || c == '=';
        if (c < 0 && digitCount == 1)
          throw new IOException("Base64 stream has one un-decoded dangling byte.");
        if (c == '=' && (digitCount < 2 || digitCount == 2 && in.read() != '='))
          throw new IOException("Illegal base64 ending sequence:" + (24 - 6 * digitCount));
        if (isAtEnd || digits[c] < 0 && isMime)
          return;
        if (digits[c] < 0)
          throw new IOException("Illegal base64 character 0x" + Integer.toHexString(c));
        bits = bits << 6 | digits[c];
        bitCount += 6;
        digitCount = (digitCount + 1) % 4;
      }

      public int available() throws IOException {
        checkOpen();
        return in.available();
      }

      public void close() throws IOException {
        if (!isClosed) {
          isClosed = true;
          in.close();
        }
      }

      private void checkOpen() throws IOException {
        if (isClosed)
          throw new IOException("Stream is closed");
      }
    }
  }
}
