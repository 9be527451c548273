package java.lang.reflect;

import mincc.Machine;
import mincc.Primitives;
import mincc.Reflection;

/** Creates and accesses arrays whose type is known only at run time. */
public final class Array {
  private Array() {}

  public static Object newInstance(Class<?> componentType, int length)
      throws NegativeArraySizeException {
    int kind = Primitives.getKind(componentType);
    if (length < 0)
      throw new NegativeArraySizeException("" + length);
    return switch (kind) {
      case Primitives.VOID -> throw new IllegalArgumentException();
      case Primitives.REFERENCE ->
        Reflection.createArray(addDimensions(componentType, 1).getType(), length);
      case Primitives.BOOLEAN -> new boolean[length];
      case Primitives.BYTE -> new byte[length];
      case Primitives.CHAR -> new char[length];
      case Primitives.SHORT -> new short[length];
      case Primitives.INT -> new int[length];
      case Primitives.LONG -> new long[length];
      case Primitives.FLOAT -> new float[length];
      default -> new double[length];
    };
  }

  public static Object newInstance(Class<?> componentType, int... lengths)
      throws IllegalArgumentException, NegativeArraySizeException {
    if (componentType == null)
      throw new NullPointerException();
    if (lengths.length == 0 || lengths.length > Reflection.MAX_DIMENSION_COUNT)
      throw new IllegalArgumentException("Wrong number of dimensions");
    for (int length : lengths)
      if (length < 0)
        throw new NegativeArraySizeException("" + length);
    return createNested(addDimensions(componentType, lengths.length), lengths, 0);
  }

  private static Class<?> addDimensions(Class<?> type, int count) {
    for (int i = 0; i < count; i++) {
      type = type.findArrayType();
      if (type == null)
        throw new IllegalArgumentException();
    }
    return type;
  }

  private static Object createNested(Class<?> arrayType, int[] lengths, int depth) {
    Class<?> componentType = arrayType.getComponentType();
    Object array = newInstance(componentType, lengths[depth]);
    for (int i = 0; depth + 1 < lengths.length && i < lengths[depth]; i++)
      ((Object[])array)[i] = createNested(componentType, lengths, depth + 1);
    return array;
  }

  public static int getLength(Object array) throws IllegalArgumentException {
    getElementKind(array);
    return Machine.getArrayLength(array);
  }

  public static Object get(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    int kind = getElementKind(array);
    checkIndex(array, index);
    if (kind == Primitives.REFERENCE)
      return ((Object[])array)[index];
    return Primitives.box(load(array, index, kind), kind);
  }

  public static boolean getBoolean(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return getBits(array, index, Primitives.BOOLEAN) != 0;
  }

  public static byte getByte(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return (byte)getBits(array, index, Primitives.BYTE);
  }

  public static char getChar(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return (char)getBits(array, index, Primitives.CHAR);
  }

  public static short getShort(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return (short)getBits(array, index, Primitives.SHORT);
  }

  public static int getInt(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return (int)getBits(array, index, Primitives.INT);
  }

  public static long getLong(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return getBits(array, index, Primitives.LONG);
  }

  public static float getFloat(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return Machine.bitsToFloat((int)getBits(array, index, Primitives.FLOAT));
  }

  public static double getDouble(Object array, int index)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    return Machine.bitsToDouble(getBits(array, index, Primitives.DOUBLE));
  }

  public static void set(Object array, int index, Object value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    if (getElementKind(array) != Primitives.REFERENCE) {
      int valueKind = Primitives.getUnboxedKind(value);
      if (valueKind == Primitives.REFERENCE)
        throw new IllegalArgumentException(value == null ? null : "argument type mismatch");
      setBits(array, index, Primitives.unbox(value, valueKind), valueKind);
      return;
    }
    checkIndex(array, index);
    if (value != null && !Machine.isInstance(value, Machine.getElementType(Machine.getType(array))))
      throw new IllegalArgumentException("array element type mismatch");
    ((Object[])array)[index] = value;
  }

  public static void setBoolean(Object array, int index, boolean value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, value ? 1 : 0, Primitives.BOOLEAN);
  }

  public static void setByte(Object array, int index, byte value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, value, Primitives.BYTE);
  }

  public static void setChar(Object array, int index, char value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, value, Primitives.CHAR);
  }

  public static void setShort(Object array, int index, short value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, value, Primitives.SHORT);
  }

  public static void setInt(Object array, int index, int value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, value, Primitives.INT);
  }

  public static void setLong(Object array, int index, long value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, value, Primitives.LONG);
  }

  public static void setFloat(Object array, int index, float value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, Machine.floatToBits(value), Primitives.FLOAT);
  }

  public static void setDouble(Object array, int index, double value)
      throws IllegalArgumentException, ArrayIndexOutOfBoundsException {
    setBits(array, index, Machine.doubleToBits(value), Primitives.DOUBLE);
  }

  private static int getElementKind(Object array) {
    return switch (array) {
      case Object[] _ -> Primitives.REFERENCE;
      case boolean[] _ -> Primitives.BOOLEAN;
      case byte[] _ -> Primitives.BYTE;
      case char[] _ -> Primitives.CHAR;
      case short[] _ -> Primitives.SHORT;
      case int[] _ -> Primitives.INT;
      case long[] _ -> Primitives.LONG;
      case float[] _ -> Primitives.FLOAT;
      case double[] _ -> Primitives.DOUBLE;
      default -> throw new IllegalArgumentException("Argument is not an array");
    };
  }

  private static void checkIndex(Object array, int index) {
    if (index < 0 || index >= Machine.getArrayLength(array))
      throw new ArrayIndexOutOfBoundsException();
  }

  /** Checks {@code index}, and returns the kind of the elements, which must be primitive. */
  private static int checkPrimitiveElement(Object array, int index) {
    int kind = getElementKind(array);
    if (kind == Primitives.REFERENCE)
      throw new IllegalArgumentException("Argument is not an array of primitive type");
    checkIndex(array, index);
    return kind;
  }

  private static void checkWidening(int from, int to) {
    if (!Primitives.canWiden(from, to))
      throw new IllegalArgumentException("argument type mismatch");
  }

  private static long getBits(Object array, int index, int resultKind) {
    int kind = checkPrimitiveElement(array, index);
    checkWidening(kind, resultKind);
    return Primitives.widen(load(array, index, kind), kind, resultKind);
  }

  private static void setBits(Object array, int index, long bits, int valueKind) {
    int kind = checkPrimitiveElement(array, index);
    checkWidening(valueKind, kind);
    store(array, index, Primitives.widen(bits, valueKind, kind), kind);
  }

  private static long load(Object array, int index, int kind) {
    return switch (kind) {
      case Primitives.BOOLEAN -> ((boolean[])array)[index] ? 1 : 0;
      case Primitives.BYTE -> ((byte[])array)[index];
      case Primitives.CHAR -> ((char[])array)[index];
      case Primitives.SHORT -> ((short[])array)[index];
      case Primitives.INT -> ((int[])array)[index];
      case Primitives.LONG -> ((long[])array)[index];
      case Primitives.FLOAT -> Machine.floatToBits(((float[])array)[index]);
      default -> Machine.doubleToBits(((double[])array)[index]);
    };
  }

  private static void store(Object array, int index, long bits, int kind) {
    switch (kind) {
    case Primitives.BOOLEAN -> ((boolean[])array)[index] = bits != 0;
    case Primitives.BYTE -> ((byte[])array)[index] = (byte)bits;
    case Primitives.CHAR -> ((char[])array)[index] = (char)bits;
    case Primitives.SHORT -> ((short[])array)[index] = (short)bits;
    case Primitives.INT -> ((int[])array)[index] = (int)bits;
    case Primitives.LONG -> ((long[])array)[index] = bits;
    case Primitives.FLOAT -> ((float[])array)[index] = Machine.bitsToFloat((int)bits);
    default -> ((double[])array)[index] = Machine.bitsToDouble(bits);
    }
  }
}
