package java.io;

import java.lang.reflect.Field;

/** The name and type of one serializable field. */
public class ObjectStreamField implements Comparable<Object> {
  private static final String PRIMITIVE_CODES = "BCDFIJSZ";

  private final String name;
  /** The type as a JVM field descriptor, such as {@code I} or {@code Ljava/lang/String;}. */
  private final String signature;
  /** Null for a field of a stream, whose type is known only by name. */
  private final Class<?> type;
  private final boolean isUnshared;
  private int offset;
  /** The instance field that holds the value, or null if the class has none. */
  Field storage;

  public ObjectStreamField(String name, Class<?> type) { this(name, type, false); }

  public ObjectStreamField(String name, Class<?> type, boolean unshared) {
    this(name, type.descriptorString(), type, unshared);
  }

  ObjectStreamField(String name, String signature, Class<?> type, boolean isUnshared) {
    if (name == null)
      throw new NullPointerException();
    this.name = name;
    this.signature = signature;
    this.type = type;
    this.isUnshared = isUnshared;
  }

  static boolean isPrimitiveCode(char code) { return PRIMITIVE_CODES.indexOf(code) >= 0; }

  public String getName() { return name; }

  public Class<?> getType() {
    if (type != null)
      return type;
    Class<?>[] primitives = {byte.class, char.class, double.class, float.class,
                             int.class,  long.class, short.class,  boolean.class};
    return isPrimitive() ? primitives[PRIMITIVE_CODES.indexOf(getTypeCode())] : Object.class;
  }

  public char getTypeCode() { return signature.charAt(0); }

  public String getTypeString() { return isPrimitive() ? null : signature; }

  public int getOffset() { return offset; }

  protected void setOffset(int offset) { this.offset = offset; }

  public boolean isPrimitive() { return isPrimitiveCode(getTypeCode()); }

  public boolean isUnshared() { return isUnshared; }

  /** Primitive fields come first, and each group is in order of name. */
  public int compareTo(Object other) {
    ObjectStreamField field = (ObjectStreamField)other;
    if (isPrimitive() != field.isPrimitive())
      return isPrimitive() ? -1 : 1;
    return name.compareTo(field.name);
  }

  @Override
  public String toString() {
    return signature + " " + name;
  }

  String getSignature() { return signature; }
}
