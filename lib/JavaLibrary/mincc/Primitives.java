package mincc;

/**
 * Converts primitive values whose type is known only at run time. A value is a kind and 64 bits:
 * an integer, 0 or 1 for a boolean, or the raw bits of a float or a double.
 */
public final class Primitives {
  // The numeric kinds are in the order of widening. The compiler uses the same numbers.
  public static final int BOOLEAN = 0;
  public static final int BYTE = 1;
  public static final int SHORT = 2;
  public static final int CHAR = 3;
  public static final int INT = 4;
  public static final int LONG = 5;
  public static final int FLOAT = 6;
  public static final int DOUBLE = 7;
  public static final int VOID = 8;
  public static final int REFERENCE = 9;

  /** The letter of each kind in a type descriptor. */
  public static final String DESCRIPTORS = "ZBSCIJFDV";

  private Primitives() {}

  public static Class<?> getType(int kind) {
    return switch (kind) {
      case BOOLEAN -> boolean.class;
      case BYTE -> byte.class;
      case SHORT -> short.class;
      case CHAR -> char.class;
      case INT -> int.class;
      case LONG -> long.class;
      case FLOAT -> float.class;
      case DOUBLE -> double.class;
      default -> void.class;
    };
  }

  /** Returns null for VOID. */
  public static Class<?> getArrayType(int kind) {
    return switch (kind) {
      case BOOLEAN -> boolean[].class;
      case BYTE -> byte[].class;
      case SHORT -> short[].class;
      case CHAR -> char[].class;
      case INT -> int[].class;
      case LONG -> long[].class;
      case FLOAT -> float[].class;
      case DOUBLE -> double[].class;
      default -> null;
    };
  }

  public static int getKind(Class<?> type) {
    int kind = type.isPrimitive() ? BOOLEAN : REFERENCE;
    while (kind < VOID && getType(kind) != type)
      kind++;
    return kind;
  }

  /** Returns the kind that {@code value} unboxes to, or REFERENCE if it is null or not a box. */
  public static int getUnboxedKind(Object value) {
    if (value instanceof Integer)
      return INT;
    if (value instanceof Long)
      return LONG;
    if (value instanceof Double)
      return DOUBLE;
    if (value instanceof Boolean)
      return BOOLEAN;
    if (value instanceof Character)
      return CHAR;
    if (value instanceof Float)
      return FLOAT;
    if (value instanceof Short)
      return SHORT;
    return value instanceof Byte ? BYTE : REFERENCE;
  }

  /** Returns true for an identity or widening primitive conversion (JLS 5.1.2). */
  public static boolean canWiden(int from, int to) {
    return to < VOID && (from == to || (from != BOOLEAN && from < to && to != CHAR));
  }

  /** Requires {@code canWiden(from, to)}. */
  public static long widen(long bits, int from, int to) {
    if (from == to || to < FLOAT)
      return bits;
    if (to == FLOAT)
      return Machine.floatToBits(bits);
    return Machine.doubleToBits(from == FLOAT ? (double)Machine.bitsToFloat((int)bits) : bits);
  }

  /** Returns the bits of {@code value} as a {@code kind}, to which it must be able to widen. */
  public static long unbox(Object value, int kind) {
    int from = getUnboxedKind(value);
    long bits = switch (from) {
      case BOOLEAN -> (Boolean) value ? 1 : 0;
      case BYTE -> (Byte) value;
      case SHORT -> (Short) value;
      case CHAR -> (Character) value;
      case INT -> (Integer) value;
      case LONG -> (Long) value;
      case FLOAT -> Machine.floatToBits((Float)value);
      default -> Machine.doubleToBits((Double)value);
    };
    return widen(bits, from, kind);
  }

  public static Object box(long bits, int kind) {
    return switch (kind) {
      case BOOLEAN -> Boolean.valueOf(bits != 0);
      case BYTE -> Byte.valueOf((byte)bits);
      case SHORT -> Short.valueOf((short)bits);
      case CHAR -> Character.valueOf((char)bits);
      case INT -> Integer.valueOf((int)bits);
      case LONG -> Long.valueOf(bits);
      case FLOAT -> Float.valueOf(Machine.bitsToFloat((int)bits));
      default -> Double.valueOf(Machine.bitsToDouble(bits));
    };
  }
}
