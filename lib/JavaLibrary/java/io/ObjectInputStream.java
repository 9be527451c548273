package java.io;

import java.lang.reflect.Proxy;
import mincc.Checks;

/** Deserializes objects and primitive values. ObjectReader implements the format. */
public class ObjectInputStream extends InputStream implements ObjectInput, ObjectStreamConstants {
  /** The values that the stream has for the current object's serializable fields, by name. */
  public abstract static class GetField {
    public GetField() {}

    public abstract ObjectStreamClass getObjectStreamClass();

    public abstract boolean defaulted(String name) throws IOException;

    public abstract boolean get(String name, boolean defaultValue) throws IOException;

    public abstract byte get(String name, byte defaultValue) throws IOException;

    public abstract char get(String name, char defaultValue) throws IOException;

    public abstract short get(String name, short defaultValue) throws IOException;

    public abstract int get(String name, int defaultValue) throws IOException;

    public abstract long get(String name, long defaultValue) throws IOException;

    public abstract float get(String name, float defaultValue) throws IOException;

    public abstract double get(String name, double defaultValue) throws IOException;

    public abstract Object get(String name, Object defaultValue)
        throws IOException, ClassNotFoundException;
  }

  /** Null if a subclass implements deserialization itself. */
  private final ObjectReader reader;
  boolean isResolving;

  public ObjectInputStream(InputStream in) throws IOException {
    if (in == null)
      throw new NullPointerException();
    reader = new ObjectReader(this, in);
    readStreamHeader();
    reader.blocks.setBlockMode(true);
  }

  protected ObjectInputStream() throws IOException { reader = null; }

  public final Object readObject() throws IOException, ClassNotFoundException {
    return reader == null ? readObjectOverride() : reader.readGraph(false);
  }

  protected Object readObjectOverride() throws IOException, ClassNotFoundException { return null; }

  public Object readUnshared() throws IOException, ClassNotFoundException {
    return reader.readGraph(true);
  }

  public void defaultReadObject() throws IOException, ClassNotFoundException {
    reader.instances.readDefaultFields();
  }

  public GetField readFields() throws IOException, ClassNotFoundException {
    return new FieldsRead(reader.instances.readCurrentFields());
  }

  public void registerValidation(ObjectInputValidation callback, int priority)
      throws NotActiveException, InvalidObjectException {
    reader.addValidation(callback, priority);
  }

  protected Class<?> resolveClass(ObjectStreamClass descriptor)
      throws IOException, ClassNotFoundException {
    if (descriptor.isAbsentLibraryClass())
      throw new ClassNotFoundException(descriptor.getName());
    Class<?> primitive = Class.forPrimitiveName(descriptor.getName());
    return primitive != null ? primitive : Class.findCompiled(descriptor.getName());
  }

  protected Class<?> resolveProxyClass(String[] interfaces)
      throws IOException, ClassNotFoundException {
    Class<?>[] types = new Class<?>[interfaces.length];
    for (int i = 0; i < types.length; i++)
      types[i] = Class.findCompiled(interfaces[i]);
    // An annotation is a proxy only in the stream.
    return types.length == 1 && types[0].isAnnotation() ? types[0] : Proxy.findProxyClass(types);
  }

  protected Object resolveObject(Object value) throws IOException { return value; }

  protected boolean enableResolveObject(boolean enable) {
    boolean previous = isResolving;
    isResolving = enable;
    return previous;
  }

  protected void readStreamHeader() throws IOException, StreamCorruptedException {
    int header = reader.data.readInt();
    if (header != (STREAM_MAGIC << 16 | STREAM_VERSION))
      throw new StreamCorruptedException("invalid stream header: " + BlockInput.toHex(header, 8));
  }

  protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
    return reader.descriptors.readBody();
  }

  @Override
  public int read() throws IOException {
    return reader.blocks.read();
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    Checks.checkSlice(offset, count, destination.length);
    return reader.blocks.read(destination, offset, count);
  }

  @Override
  public int available() throws IOException {
    return reader.blocks.available();
  }

  @Override
  public void close() throws IOException {
    reader.blocks.close();
  }

  public boolean readBoolean() throws IOException { return reader.data.readBoolean(); }

  public byte readByte() throws IOException { return reader.data.readByte(); }

  public int readUnsignedByte() throws IOException { return reader.data.readUnsignedByte(); }

  public char readChar() throws IOException { return reader.data.readChar(); }

  public short readShort() throws IOException { return reader.data.readShort(); }

  public int readUnsignedShort() throws IOException { return reader.data.readUnsignedShort(); }

  public int readInt() throws IOException { return reader.data.readInt(); }

  public long readLong() throws IOException { return reader.data.readLong(); }

  public float readFloat() throws IOException { return reader.data.readFloat(); }

  public double readDouble() throws IOException { return reader.data.readDouble(); }

  public String readUTF() throws IOException { return reader.data.readUTF(); }

  public void readFully(byte[] destination) throws IOException {
    reader.data.readFully(destination);
  }

  public void readFully(byte[] destination, int offset, int count) throws IOException {
    reader.data.readFully(destination, offset, count);
  }

  public int skipBytes(int count) throws IOException { return reader.data.skipBytes(count); }

  @Deprecated
  public String readLine() throws IOException {
    return reader.blocks.readLine();
  }
}
