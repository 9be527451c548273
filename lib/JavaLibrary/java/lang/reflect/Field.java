package java.lang.reflect;

import mincc.Cold;
import mincc.Machine;
import mincc.Metadata;
import mincc.MetadataReader;
import mincc.Primitives;

/** A field of a class or interface. */
public final class Field extends AccessibleObject implements Member {
  private final Class<?> type;
  private final int kind;

  Field(Class<?> declaringClass, MetadataReader reader) {
    super(declaringClass, reader);
    type = reader.readClass();
    kind = Primitives.getKind(type);
  }

  @Override
  public Class<?> getDeclaringClass() {
    return declaringClass;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public int getModifiers() {
    return flags;
  }

  @Override
  public boolean isSynthetic() {
    return (flags & Modifier.SYNTHETIC) != 0;
  }

  public boolean isEnumConstant() { return (flags & Modifier.ENUM) != 0; }

  public Class<?> getType() { return type; }

  public Type getGenericType() {
    SignatureReader reader = SignatureReader.findEntry(key, declaringClass);
    return reader == null ? type : reader.readType();
  }

  public Object get(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    checkRead(receiver);
    if (kind == Primitives.REFERENCE)
      return Metadata.getReferenceField(getSlot(), receiver);
    return Primitives.box(Metadata.getPrimitiveField(getSlot(), receiver), kind);
  }

  public boolean getBoolean(Object receiver)
      throws IllegalArgumentException, IllegalAccessException {
    return getBits(receiver, Primitives.BOOLEAN) != 0;
  }

  public byte getByte(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    return (byte)getBits(receiver, Primitives.BYTE);
  }

  public char getChar(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    return (char)getBits(receiver, Primitives.CHAR);
  }

  public short getShort(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    return (short)getBits(receiver, Primitives.SHORT);
  }

  public int getInt(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    return (int)getBits(receiver, Primitives.INT);
  }

  public long getLong(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    return getBits(receiver, Primitives.LONG);
  }

  public float getFloat(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    return Machine.bitsToFloat((int)getBits(receiver, Primitives.FLOAT));
  }

  public double getDouble(Object receiver) throws IllegalArgumentException, IllegalAccessException {
    return Machine.bitsToDouble(getBits(receiver, Primitives.DOUBLE));
  }

  public void set(Object receiver, Object value)
      throws IllegalArgumentException, IllegalAccessException {
    if (!checkWrite(receiver))
      throw new IllegalAccessException(describeWrite(value));
    if (kind == Primitives.REFERENCE && (value == null || type.isInstance(value)))
      Metadata.setReferenceField(getSlot(), receiver, value);
    else if (Primitives.canWiden(Primitives.getUnboxedKind(value), kind))
      Metadata.setPrimitiveField(getSlot(), receiver, Primitives.unbox(value, kind));
    else
      throw new IllegalArgumentException(describeWrite(value));
  }

  public void setBoolean(Object receiver, boolean value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, value ? 1 : 0, Primitives.BOOLEAN);
  }

  public void setByte(Object receiver, byte value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, value, Primitives.BYTE);
  }

  public void setChar(Object receiver, char value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, value, Primitives.CHAR);
  }

  public void setShort(Object receiver, short value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, value, Primitives.SHORT);
  }

  public void setInt(Object receiver, int value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, value, Primitives.INT);
  }

  public void setLong(Object receiver, long value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, value, Primitives.LONG);
  }

  public void setFloat(Object receiver, float value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, Machine.floatToBits(value), Primitives.FLOAT);
  }

  public void setDouble(Object receiver, double value)
      throws IllegalArgumentException, IllegalAccessException {
    setBits(receiver, Machine.doubleToBits(value), Primitives.DOUBLE);
  }

  private long getBits(Object receiver, int resultKind) throws IllegalAccessException {
    checkRead(receiver);
    if (!Primitives.canWiden(kind, resultKind))
      throw new IllegalArgumentException(
          "Attempt to get " + type.getName() + " field \"" + declaringClass.getName() + "." + name +
          "\" with illegal data type conversion to " + Primitives.getType(resultKind));
    return Primitives.widen(Metadata.getPrimitiveField(getSlot(), receiver), kind, resultKind);
  }

  private void setBits(Object receiver, long bits, int valueKind) throws IllegalAccessException {
    boolean isWritable = checkWrite(receiver);
    if (!Primitives.canWiden(valueKind, kind))
      throw new IllegalArgumentException(describeWrite(bits, valueKind));
    if (!isWritable)
      throw new IllegalAccessException(
          describeWrite(Primitives.widen(bits, valueKind, kind), kind));
    Metadata.setPrimitiveField(getSlot(), receiver, Primitives.widen(bits, valueKind, kind));
  }

  /** Checks access, and initialises the class of a static field. */
  private boolean acceptsReceiver(Object receiver) throws IllegalAccessException {
    boolean isStatic = Modifier.isStatic(flags);
    if (!isStatic && receiver == null)
      throw new NullPointerException();
    checkAccess(receiver);
    if (isStatic)
      declaringClass.getMetadata().initialize();
    return isStatic || declaringClass.isInstance(receiver);
  }

  private void checkRead(Object receiver) throws IllegalAccessException {
    if (!acceptsReceiver(receiver))
      throw new IllegalArgumentException("Can not get " + describeField() + " on " +
                                         receiver.getClass().getName());
  }

  /** Returns false if the field is read-only. */
  private boolean checkWrite(Object receiver) throws IllegalAccessException {
    if (!acceptsReceiver(receiver))
      throw new IllegalArgumentException(describeWrite(receiver));
    return !Modifier.isFinal(flags) ||
        (isCheckSuppressed() && !Modifier.isStatic(flags) && !declaringClass.isRecord());
  }

  @Cold
  private String describeField() {
    return describeModifiers(flags & (Modifier.STATIC | Modifier.FINAL)) + type.getName() +
        " field " + declaringClass.getName() + "." + name;
  }

  @Cold
  private String describeWrite(Object value) {
    return "Can not set " + describeField() + " to " +
        (value == null ? "null value" : value.getClass().getName());
  }

  @Cold
  private String describeWrite(long bits, int valueKind) {
    return "Can not set " + describeField() + " to (" + Primitives.getType(valueKind) + ")" +
        Primitives.box(bits, valueKind);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Field field && field.key == key;
  }

  @Override
  public int hashCode() {
    return declaringClass.getName().hashCode() ^ name.hashCode();
  }

  @Override
  public String toString() {
    return describe(type);
  }

  public String toGenericString() { return describe(getGenericType()); }

  @Cold
  private String describe(Type shownType) {
    return describeModifiers(flags & Modifier.fieldModifiers()) + shownType.getTypeName() + " " +
        declaringClass.getTypeName() + "." + name;
  }
}
