package java.io;

/** The PutField of an ObjectOutputStream. */
final class FieldsToWrite extends ObjectOutputStream.PutField {
  private final ObjectWriter writer;
  final FieldValues fields;

  FieldsToWrite(ObjectWriter writer, ObjectStreamClass descriptor) {
    this.writer = writer;
    fields = new FieldValues(descriptor);
  }

  public void put(String name, boolean value) { setValue(name, 'Z', value); }

  public void put(String name, byte value) { setValue(name, 'B', value); }

  public void put(String name, char value) { setValue(name, 'C', value); }

  public void put(String name, short value) { setValue(name, 'S', value); }

  public void put(String name, int value) { setValue(name, 'I', value); }

  public void put(String name, long value) { setValue(name, 'J', value); }

  public void put(String name, float value) { setValue(name, 'F', value); }

  public void put(String name, double value) { setValue(name, 'D', value); }

  public void put(String name, Object value) { setValue(name, 'L', value); }

  /** Unlike writeFields, writes the primitive values as block data. */
  public void write(ObjectOutput out) throws IOException {
    if (out != writer.stream)
      throw new IllegalArgumentException("wrong stream");
    for (ObjectStreamField field : fields.descriptor.fields)
      if (field.isUnshared())
        throw new IOException("cannot write unshared object");
    writer.writeFieldValues(fields);
  }

  private void setValue(String name, char code, Object value) {
    int index = FieldValues.findField(fields.descriptor, name, code);
    if (index < 0)
      throw FieldValues.createNoSuchField(name, code);
    fields.values[index] = value;
  }
}
