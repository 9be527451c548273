package java.io;

import java.nio.channels.FileChannel;
import mincc.Posix;

/** Reads and writes a file at any position, without buffering. */
public class RandomAccessFile implements DataOutput, DataInput, Closeable {
  private final FileDescriptor descriptor;
  private final boolean writable;
  private final byte[] valueBytes = new byte[Long.BYTES];
  private FileChannel channel;

  public RandomAccessFile(String name, String mode) throws FileNotFoundException {
    this(name == null ? null : new File(name), mode);
  }

  public RandomAccessFile(File file, String mode) throws FileNotFoundException {
    int flags = parseMode(mode);
    writable = flags != Posix.O_RDONLY;
    descriptor = FileDescriptor.open(file.getPath(), flags);
    descriptor.attach(this);
  }

  private static int parseMode(String mode) {
    if (mode.equals("r"))
      return Posix.O_RDONLY;
    int syncFlag = mode.equals("rws") ? Posix.O_SYNC : mode.equals("rwd") ? Posix.O_DSYNC : 0;
    if (syncFlag == 0 && !mode.equals("rw"))
      throw new IllegalArgumentException("Illegal mode \"" + mode +
                                         "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
    return Posix.O_RDWR | Posix.O_CREAT | syncFlag;
  }

  public final FileDescriptor getFD() throws IOException { return descriptor; }

  public final FileChannel getChannel() {
    synchronized (descriptor) {
      if (channel == null)
        channel = descriptor.openChannel(true, writable, this);
      return channel;
    }
  }

  public long getFilePointer() throws IOException { return descriptor.seek(0, Posix.SEEK_CUR); }

  public void seek(long position) throws IOException {
    if (position < 0)
      throw new IOException("Negative seek offset");
    descriptor.seek(position, Posix.SEEK_SET);
  }

  public long length() throws IOException {
    long[] status = new long[Posix.STAT_LENGTH];
    Posix.checkResult(descriptor.endCall(Posix.fstat(descriptor.beginCheckedCall(), status)));
    return status[Posix.STAT_SIZE];
  }

  public void setLength(long length) throws IOException {
    long position = descriptor.seek(0, Posix.SEEK_CUR);
    Posix.checkResult(descriptor.endCall(Posix.ftruncate(descriptor.beginCheckedCall(), length)));
    if (position > length)
      descriptor.seek(length, Posix.SEEK_SET);
  }

  public void close() throws IOException { descriptor.closeAll(); }

  // Reading.

  public int read() throws IOException { return descriptor.read(); }

  public int read(byte[] destination) throws IOException {
    return descriptor.read(destination, 0, destination.length);
  }

  public int read(byte[] destination, int offset, int count) throws IOException {
    return descriptor.read(destination, offset, count);
  }

  public final void readFully(byte[] destination) throws IOException {
    readFully(destination, 0, destination.length);
  }

  public final void readFully(byte[] destination, int offset, int count) throws IOException {
    int totalCount = 0;
    do {
      int chunkSize = read(destination, offset + totalCount, count - totalCount);
      if (chunkSize < 0)
        throw new EOFException();
      totalCount += chunkSize;
    } while (totalCount < count);
  }

  public int skipBytes(int count) throws IOException {
    if (count <= 0)
      return 0;
    long position = getFilePointer();
    long target = Math.min(position + count, length());
    seek(target);
    return (int)(target - position);
  }

  public final boolean readBoolean() throws IOException { return readUnsignedByte() != 0; }

  public final byte readByte() throws IOException { return (byte)readUnsignedByte(); }

  public final int readUnsignedByte() throws IOException {
    int b = read();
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

  public final String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    int b = read();
    for (; b >= 0 && b != '\n' && b != '\r'; b = read())
      line.append((char)b);
    if (b == '\r') {
      long position = getFilePointer();
      if (read() != '\n')
        seek(position);
    }
    return b < 0 && line.length() == 0 ? null : line.toString();
  }

  public final String readUTF() throws IOException { return DataInputStream.readUTF(this); }

  private long readBits(int byteCount) throws IOException {
    readFully(valueBytes, 0, byteCount);
    return DataFormat.getBits(valueBytes, 0, byteCount);
  }

  // Writing.

  public void write(int b) throws IOException { descriptor.write(b); }

  public void write(byte[] bytes) throws IOException { descriptor.write(bytes, 0, bytes.length); }

  public void write(byte[] bytes, int offset, int count) throws IOException {
    descriptor.write(bytes, offset, count);
  }

  public final void writeBoolean(boolean value) throws IOException { write(value ? 1 : 0); }

  public final void writeByte(int value) throws IOException { write(value); }

  public final void writeShort(int value) throws IOException { writeBits(2, value); }

  public final void writeChar(int value) throws IOException { writeBits(2, value); }

  public final void writeInt(int value) throws IOException { writeBits(4, value); }

  public final void writeLong(long value) throws IOException { writeBits(8, value); }

  public final void writeFloat(float value) throws IOException {
    writeInt(Float.floatToIntBits(value));
  }

  public final void writeDouble(double value) throws IOException {
    writeLong(Double.doubleToLongBits(value));
  }

  public final void writeBytes(String text) throws IOException { writeLowBytes(text, 1); }

  public final void writeChars(String text) throws IOException { writeLowBytes(text, 2); }

  public final void writeUTF(String text) throws IOException {
    byte[] bytes = DataFormat.encodeUtfWithLength(text);
    write(bytes, 0, bytes.length);
  }

  private void writeBits(int byteCount, long bits) throws IOException {
    DataFormat.putBits(valueBytes, 0, byteCount, bits);
    write(valueBytes, 0, byteCount);
  }

  /** Writes the low {@code byteCount} bytes of each character. */
  private void writeLowBytes(String text, int byteCount) throws IOException {
    byte[] bytes = new byte[text.length() * byteCount];
    for (int i = 0; i < text.length(); i++)
      DataFormat.putBits(bytes, i * byteCount, byteCount, text.charAt(i));
    descriptor.write(bytes, 0, bytes.length);
  }
}
