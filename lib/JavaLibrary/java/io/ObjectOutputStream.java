package java.io;

import mincc.Checks;

/** Serializes objects and primitive values. ObjectWriter implements the format. */
public class ObjectOutputStream
    extends OutputStream implements ObjectOutput, ObjectStreamConstants {
  /** The values of the current object's serializable fields, by name. */
  public abstract static class PutField {
    public PutField() {}

    public abstract void put(String name, boolean value);

    public abstract void put(String name, byte value);

    public abstract void put(String name, char value);

    public abstract void put(String name, short value);

    public abstract void put(String name, int value);

    public abstract void put(String name, long value);

    public abstract void put(String name, float value);

    public abstract void put(String name, double value);

    public abstract void put(String name, Object value);

    @Deprecated public abstract void write(ObjectOutput out) throws IOException;
  }

  /** Null if a subclass implements serialization itself. */
  private final ObjectWriter writer;
  boolean isReplacing;

  public ObjectOutputStream(OutputStream out) throws IOException {
    if (out == null)
      throw new NullPointerException();
    writer = new ObjectWriter(this, out);
    writeStreamHeader();
    writer.blocks.setBlockMode(true);
  }

  protected ObjectOutputStream() throws IOException { writer = null; }

  public void useProtocolVersion(int version) throws IOException { writer.setProtocol(version); }

  public final void writeObject(Object value) throws IOException {
    if (writer == null)
      writeObjectOverride(value);
    else
      writer.writeGraph(value, false);
  }

  protected void writeObjectOverride(Object value) throws IOException {}

  public void writeUnshared(Object value) throws IOException { writer.writeGraph(value, true); }

  public void defaultWriteObject() throws IOException { writer.writeDefaultFields(); }

  public PutField putFields() throws IOException { return writer.getPutField(); }

  public void writeFields() throws IOException { writer.writePutField(); }

  public void reset() throws IOException { writer.reset(); }

  protected void annotateClass(Class<?> type) throws IOException {}

  protected void annotateProxyClass(Class<?> type) throws IOException {}

  protected Object replaceObject(Object value) throws IOException { return value; }

  protected boolean enableReplaceObject(boolean enable) {
    boolean previous = isReplacing;
    isReplacing = enable;
    return previous;
  }

  protected void writeStreamHeader() throws IOException {
    writer.data.writeShort(STREAM_MAGIC);
    writer.data.writeShort(STREAM_VERSION);
  }

  protected void writeClassDescriptor(ObjectStreamClass descriptor) throws IOException {
    writer.writeDescriptorBody(descriptor);
  }

  @Override
  public void write(int b) throws IOException {
    writer.blocks.write(b);
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    writer.blocks.write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    Checks.checkSlice(offset, count, bytes.length);
    writer.blocks.write(bytes, offset, count);
  }

  @Override
  public void flush() throws IOException {
    writer.blocks.flush();
  }

  protected void drain() throws IOException { writer.blocks.drain(); }

  @Override
  public void close() throws IOException {
    try (BlockOutput blocks = writer.blocks) {
      flush();
      writer.clearHandles();
    }
  }

  public void writeBoolean(boolean value) throws IOException { writer.data.writeBoolean(value); }

  public void writeByte(int value) throws IOException { writer.data.writeByte(value); }

  public void writeShort(int value) throws IOException { writer.data.writeShort(value); }

  public void writeChar(int value) throws IOException { writer.data.writeChar(value); }

  public void writeInt(int value) throws IOException { writer.data.writeInt(value); }

  public void writeLong(long value) throws IOException { writer.data.writeLong(value); }

  public void writeFloat(float value) throws IOException { writer.data.writeFloat(value); }

  public void writeDouble(double value) throws IOException { writer.data.writeDouble(value); }

  public void writeBytes(String value) throws IOException { writer.data.writeBytes(value); }

  public void writeChars(String value) throws IOException { writer.data.writeChars(value); }

  public void writeUTF(String value) throws IOException { writer.data.writeUTF(value); }
}
