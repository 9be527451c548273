package java.io;

import mincc.serial.Unresolved;

/** The GetField of an ObjectInputStream. */
final class FieldsRead extends ObjectInputStream.GetField {
  private final FieldValues fields;
  /** The descriptor of the program's class, whose fields may differ from the stream's. */
  private final ObjectStreamClass local;

  FieldsRead(FieldValues fields) {
    this.fields = fields;
    local = SerialClass.describe(fields.descriptor.type);
  }

  public ObjectStreamClass getObjectStreamClass() { return fields.descriptor; }

  public boolean defaulted(String name) {
    if (fields.descriptor.findField(name) >= 0)
      return false;
    if (local.findField(name) < 0)
      throw new IllegalArgumentException("no such field " + name + " with type null");
    return true;
  }

  public boolean get(String name, boolean defaultValue) {
    return (Boolean)getValue(name, 'Z', defaultValue);
  }

  public byte get(String name, byte defaultValue) {
    return (Byte)getValue(name, 'B', defaultValue);
  }

  public char get(String name, char defaultValue) {
    return (Character)getValue(name, 'C', defaultValue);
  }

  public short get(String name, short defaultValue) {
    return (Short)getValue(name, 'S', defaultValue);
  }

  public int get(String name, int defaultValue) {
    return (Integer)getValue(name, 'I', defaultValue);
  }

  public long get(String name, long defaultValue) {
    return (Long)getValue(name, 'J', defaultValue);
  }

  public float get(String name, float defaultValue) {
    return (Float)getValue(name, 'F', defaultValue);
  }

  public double get(String name, double defaultValue) {
    return (Double)getValue(name, 'D', defaultValue);
  }

  public Object get(String name, Object defaultValue) throws ClassNotFoundException {
    return Unresolved.require(getValue(name, 'L', defaultValue));
  }

  private Object getValue(String name, char code, Object defaultValue) {
    int index = FieldValues.findField(fields.descriptor, name, code);
    if (index >= 0)
      return fields.values[index];
    if (FieldValues.findField(local, name, code) < 0)
      throw FieldValues.createNoSuchField(name, code);
    return defaultValue;
  }
}
