package java.io;

import mincc.serial.Unresolved;

/** The values of the fields of one class descriptor. Primitive values are boxed. */
final class FieldValues {
  final ObjectStreamClass descriptor;
  /** Parallel to the descriptor's fields. */
  final Object[] values;

  FieldValues(ObjectStreamClass descriptor) {
    this.descriptor = descriptor;
    values = new Object[descriptor.fields.length];
    for (int i = 0; i < values.length; i++)
      values[i] = PrimitiveCodec.getZero(descriptor.fields[i].getTypeCode());
  }

  /** Returns the index of a field with the type code {@code code}, where 'L' is any reference. */
  static int findField(ObjectStreamClass descriptor, String name, char code) {
    int index = descriptor.findField(name);
    if (index < 0)
      return -1;
    ObjectStreamField field = descriptor.fields[index];
    return code == (field.isPrimitive() ? field.getTypeCode() : 'L') ? index : -1;
  }

  static IllegalArgumentException createNoSuchField(String name, char code) {
    Class<?> type = new ObjectStreamField(name, String.valueOf(code), null, false).getType();
    return new IllegalArgumentException("no such field " + name + " with type " + type);
  }

  Object getValue(String name, Object defaultValue) throws ClassNotFoundException {
    int index = descriptor.findField(name);
    return index < 0 ? defaultValue : Unresolved.require(values[index]);
  }

  void loadFrom(Object instance) throws InvalidClassException {
    if (descriptor.serialClass.fieldError != null)
      throw new InvalidClassException(descriptor.name, descriptor.serialClass.fieldError);
    for (int i = 0; i < values.length; i++)
      values[i] = SerialClass.getValue(descriptor.fields[i].storage, instance);
  }

  /** Values of fields that the class no longer has are dropped. */
  void storeTo(Object instance) throws ClassNotFoundException {
    for (int i = 0; i < values.length; i++)
      if (descriptor.fields[i].storage != null)
        SerialClass.setValue(descriptor.fields[i].storage, instance, Unresolved.require(values[i]));
  }
}
