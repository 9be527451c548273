package java.io;

/** Writes primitive values as big-endian bytes. */
public class DataOutputStream extends FilterOutputStream implements DataOutput {
  protected int written;
  private final byte[] valueBytes = new byte[Long.BYTES];
  /** The stream if its buffer may be written directly, which a subclass could observe; or null. */
  private final BufferedOutputStream buffered;

  public DataOutputStream(OutputStream out) {
    super(out);
    buffered =
        out != null && out.getClass() == BufferedOutputStream.class ? (BufferedOutputStream)out
                                                                    : null;
  }

  @Override
  public synchronized void write(int b) throws IOException {
    writeByte(b);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int count) throws IOException {
    out.write(bytes, offset, count);
    addWritten(count);
  }

  public final void writeBoolean(boolean value) throws IOException { writeByte(value ? 1 : 0); }

  public final void writeByte(int value) throws IOException {
    out.write(value);
    addWritten(1);
  }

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

  public final void writeBytes(String text) throws IOException {
    for (int i = 0; i < text.length(); i++)
      writeByte((byte)text.charAt(i));
  }

  public final void writeChars(String text) throws IOException {
    for (int i = 0; i < text.length(); i++)
      writeChar(text.charAt(i));
  }

  public final void writeUTF(String text) throws IOException {
    byte[] bytes = DataFormat.encodeUtfWithLength(text);
    write(bytes, 0, bytes.length);
  }

  public final int size() { return written; }

  private void writeBits(int byteCount, long bits) throws IOException {
    if (out != buffered || !buffered.tryPutBits(byteCount, bits)) {
      DataFormat.putBits(valueBytes, 0, byteCount, bits);
      out.write(valueBytes, 0, byteCount);
    }
    addWritten(byteCount);
  }

  private void addWritten(int count) {
    written = written + count < 0 ? Integer.MAX_VALUE : written + count;
  }
}
