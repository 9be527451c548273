package java.io;

import static java.io.ObjectStreamConstants.*;

import java.util.HexFormat;

/**
 * The bytes of an object stream. In block mode they are the contents of consecutive block data
 * records, and end at the first other record. It reads at most one byte past the current record, so
 * other data may follow the stream.
 */
final class BlockInput extends InputStream {
  private static final int BUFFER_SIZE = 1024;

  /** Handles a TC_RESET between blocks. */
  interface ResetHandler {
    void handleReset() throws IOException;
  }

  private final InputStream source;
  private final PushbackInputStream in;
  private final ResetHandler resetHandler;
  private final byte[] buffer = new byte[BUFFER_SIZE];
  private int position, end;
  /** The number of bytes of the current block that are not yet in the buffer. */
  private int unreadCount;
  private boolean isBlockMode;
  /** True after the fields of a class without a writeObject, whose data has no end marker. */
  boolean isAtImplicitEnd;

  BlockInput(InputStream source, ResetHandler resetHandler) {
    this.source = source;
    in = new PushbackInputStream(source);
    this.resetHandler = resetHandler;
  }

  static String toHex(int value, int digitCount) {
    return HexFormat.of().withUpperCase().toHexDigits(value, digitCount);
  }

  static StreamCorruptedException createInvalidCode(int code) {
    return new StreamCorruptedException("invalid type code: " + toHex(code, 2));
  }

  boolean isBlockMode() { return isBlockMode; }

  /** Returns the previous mode. */
  boolean setBlockMode(boolean mode) {
    if (mode == isBlockMode)
      return mode;
    if (getRemainingInBlock() > 0)
      throw new IllegalStateException("unread block data");
    isBlockMode = mode;
    return !mode;
  }

  int getRemainingInBlock() { return end - position + unreadCount; }

  /** Returns the type code of the next record without consuming it, or -1 at the end. */
  int peek() throws IOException {
    int code = in.read();
    if (code >= 0)
      in.unread(code);
    return code;
  }

  /** Returns false at the end of the block data. */
  boolean fillBuffer() throws IOException {
    if (position < end)
      return true;
    while (unreadCount == 0)
      if (!readBlockHeader())
        return false;
    int count = in.read(buffer, 0, Math.min(unreadCount, BUFFER_SIZE));
    if (count < 0)
      throw new StreamCorruptedException("unexpected EOF in middle of data block");
    position = 0;
    end = count;
    unreadCount -= count;
    return true;
  }

  /** Returns the number of bytes that follow the type code in a block's header. */
  private static int getLengthSize(int code) {
    return code == TC_BLOCKDATALONG ? 4 : code == TC_BLOCKDATA ? 1 : 0;
  }

  private boolean readBlockHeader() throws IOException {
    int code = isAtImplicitEnd ? -1 : peek();
    if (code >= 0 && (code < TC_BASE || code > TC_MAX))
      throw createInvalidCode(code);
    if (code != TC_BLOCKDATA && code != TC_BLOCKDATALONG && code != TC_RESET)
      return false;
    in.read();
    if (code == TC_RESET) {
      resetHandler.handleReset();
      return true;
    }
    int lengthSize = getLengthSize(code);
    if (in.readNBytes(buffer, 0, lengthSize) < lengthSize)
      throw new StreamCorruptedException("unexpected EOF while reading block header");
    int length = (int)DataFormat.getBits(buffer, 0, lengthSize);
    if (length < 0)
      throw new StreamCorruptedException("illegal block data header length: " + length);
    unreadCount = length;
    return true;
  }

  @Override
  public int read() throws IOException {
    if (!isBlockMode)
      return in.read();
    return fillBuffer() ? buffer[position++] & 0xFF : -1;
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    if (!isBlockMode || count == 0)
      return in.read(destination, offset, count);
    if (!fillBuffer())
      return -1;
    int chunkSize = Math.min(count, end - position);
    System.arraycopy(buffer, position, destination, offset, chunkSize);
    position += chunkSize;
    return chunkSize;
  }

  /** DataInput.readLine for block data, with no lookahead that a later readObject would miss. */
  String readLine() throws IOException {
    if (!fillBuffer())
      return null;
    StringBuilder line = new StringBuilder();
    int b;
    while ((b = read()) >= 0 && b != '\n' && b != '\r')
      line.append((char)b);
    if (b == '\r' && fillBuffer() && buffer[position] == '\n')
      position++;
    return line.toString();
  }

  @Override
  public int available() throws IOException {
    if (!isBlockMode)
      return in.available();
    while (getRemainingInBlock() == 0)
      if (in.available() == 0 || in.available() <= getLengthSize(peek()) || !readBlockHeader())
        return 0;
    return end - position + Math.min(unreadCount, in.available());
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
