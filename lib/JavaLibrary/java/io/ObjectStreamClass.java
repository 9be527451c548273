package java.io;

import java.util.ArrayList;
import java.util.List;
import mincc.ClassTable;
import mincc.Types;
import mincc.serial.Unresolved;

/**
 * A class descriptor: the name, version, flags and fields with which a class appears in a stream.
 */
public final class ObjectStreamClass implements Serializable {
  public static final ObjectStreamField[] NO_FIELDS = {};

  String name;
  long serialVersion;
  /** The {@code SC_} constants of ObjectStreamConstants. */
  int flags;
  ObjectStreamField[] fields = NO_FIELDS;
  /** The names of the interfaces of a proxy class. Null for another class. */
  String[] proxyInterfaces;
  /** The descriptor of the nearest serializable superclass, or null. */
  ObjectStreamClass parent;
  /** Null if the class is not found, or is known only to LibraryDescriptors. */
  Class<?> type;
  /** Null unless this describes a class of the program. */
  SerialClass serialClass;
  /** For a descriptor of a stream, why its class cannot be used; otherwise null. */
  Unresolved failure;

  ObjectStreamClass() {}

  public static ObjectStreamClass lookup(Class<?> type) {
    return Serializable.class.isAssignableFrom(type) ? lookupAny(type) : null;
  }

  public static ObjectStreamClass lookupAny(Class<?> type) { return SerialClass.describe(type); }

  public String getName() { return name; }

  public long getSerialVersionUID() { return serialVersion; }

  public Class<?> forClass() { return type; }

  public ObjectStreamField[] getFields() { return fields.length == 0 ? fields : fields.clone(); }

  public ObjectStreamField getField(String name) {
    int index = findField(name);
    return index < 0 ? null : fields[index];
  }

  @Override
  public String toString() {
    return name + ": static final long serialVersionUID = " + serialVersion + "L;";
  }

  /** Returns true if this names a class of the JDK, or an array of one. */
  boolean isLibraryName() {
    String element = ClassTable.getElementName(name);
    return !element.startsWith("[") && Types.isLibraryName(element);
  }

  /** Returns true for a JDK class that the program lacks. It may still have a serialized form. */
  boolean isAbsentLibraryClass() {
    return isLibraryName() && ClassTable.findClass(ClassTable.getElementName(name)) == null;
  }

  boolean hasFlag(int flag) { return (flags & flag) != 0; }

  /** Returns the index of the field {@code fieldName}, or -1. */
  int findField(String fieldName) {
    for (int i = 0; i < fields.length; i++)
      if (fields[i].getName().equals(fieldName))
        return i;
    return -1;
  }

  /** Returns this descriptor and its ancestors in stream order, the topmost first. */
  List<ObjectStreamClass> getHierarchy() {
    List<ObjectStreamClass> hierarchy = parent == null ? new ArrayList<>() : parent.getHierarchy();
    hierarchy.add(this);
    return hierarchy;
  }

  /** A primitive field's offset counts bytes, and that of a reference counts references. */
  void setFields(ObjectStreamField[] sortedFields) {
    fields = sortedFields;
    int byteOffset = 0, referenceIndex = 0;
    for (ObjectStreamField field : fields) {
      field.setOffset(field.isPrimitive() ? byteOffset : referenceIndex++);
      byteOffset += PrimitiveCodec.getSize(field.getTypeCode());
    }
  }
}
