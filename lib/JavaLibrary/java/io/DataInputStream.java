package java.io;

import mincc.Checks;

/** Reads primitive values from big-endian bytes. */
public class DataInputStream extends FilterInputStream implements DataInput {
  private final byte[] valueBytes = new byte[Long.BYTES];
  /** The stream if its buffer may be read directly, which a subclass could observe; or null. */
  private final BufferedInputStream buffered;

  public DataInputStream(InputStream in) {
    super(in);
    buffered =
        in != null && in.getClass() == BufferedInputStream.class ? (BufferedInputStream)in : null;
  }

  @Override
  public final int read(byte[] destination) throws IOException {
    return in.read(destination, 0, destination.length);
  }

  @Override
  public final int read(byte[] destination, int offset, int count) throws IOException {
    return in.read(destination, offset, count);
  }

  public final void readFully(byte[] destination) throws IOException {
    readFully(destination, 0, destination.length);
  }

  public final void readFully(byte[] destination, int offset, int count) throws IOException {
    Checks.checkSlice(offset, count, destination.length);
    for (int totalCount = 0; totalCount < count;) {
      int chunkSize = in.read(destination, offset + totalCount, count - totalCount);
      if (chunkSize < 0)
        throw new EOFException();
      totalCount += chunkSize;
    }
  }

  public final int skipBytes(int count) throws IOException {
    int totalCount = 0;
    for (int chunkSize; totalCount < count && (chunkSize = (int)in.skip(count - totalCount)) > 0;)
      totalCount += chunkSize;
    return totalCount;
  }

  public final boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }

  public final byte readByte() throws IOException { return (byte)readUnsignedByte(); }

  public final int readUnsignedByte() throws IOException {
    int b = in.read();
    if (b < 0)
      throw new EOFException();
    return b;
  }

  public final short readShort() throws IOException { return (short)readBits(2); }

  public final int readUnsignedShort() throws IOException { return (int)readBits(2); }

  public final char readChar() throws IOException { return (char)readBits(2); }

  public final int readInt() throws IOException { return (int)readBits(4); }

  public final long readLong() throws IOException { return readBits(8); }

  public final float readFloat() throws IOException { return Float.intBitsToFloat(readInt()); }

  public final double readDouble() throws IOException {
    return Double.longBitsToDouble(readLong());
  }

  @Deprecated
  public final String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    int b = in.read();
    for (; b >= 0 && b != '\n' && b != '\r'; b = in.read())
      line.append((char)b);
    if (b == '\r') {
      int next = in.read();
      if (next >= 0 && next != '\n') {
        if (!(in instanceof PushbackInputStream))
          in = new PushbackInputStream(in);
        ((PushbackInputStream)in).unread(next);
      }
    }
    return b < 0 && line.length() == 0 ? null : line.toString();
  }

  public final String readUTF() throws IOException { return readUTF(this); }

  public static final String readUTF(DataInput in) throws IOException {
    byte[] bytes = new byte[in.readUnsignedShort()];
    in.readFully(bytes, 0, bytes.length);
    return DataFormat.decodeUtf(bytes);
  }

  private long readBits(int byteCount) throws IOException {
    if (in == buffered && buffered.count - buffered.pos >= byteCount) {
      buffered.pos += byteCount;
      return DataFormat.getBits(buffered.buf, buffered.pos - byteCount, byteCount);
    }
    readFully(valueBytes, 0, byteCount);
    return DataFormat.getBits(valueBytes, 0, byteCount);
  }
}
