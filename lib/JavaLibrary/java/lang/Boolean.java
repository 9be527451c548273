package java.lang;

import java.io.Serializable;

/** A boxed boolean. */
public final class Boolean implements Serializable, Comparable<Boolean> {
  public static final Boolean TRUE = new Boolean(true);
  public static final Boolean FALSE = new Boolean(false);
  public static final Class<Boolean> TYPE = boolean.class;

  private final boolean value;

  @Deprecated
  public Boolean(boolean value) {
    this.value = value;
  }

  @Deprecated
  public Boolean(String text) {
    value = parseBoolean(text);
  }

  public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }

  public static Boolean valueOf(String text) { return parseBoolean(text); }

  public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }

  public boolean booleanValue() { return value; }

  @Override
  public String toString() {
    return toString(value);
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Boolean that && value == that.value;
  }

  @Override
  public int compareTo(Boolean other) {
    return compare(value, other.value);
  }

  public static String toString(boolean value) { return String.valueOf(value); }

  public static int hashCode(boolean value) { return value ? 1231 : 1237; }

  public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }

  public static boolean logicalAnd(boolean a, boolean b) { return a && b; }

  public static boolean logicalOr(boolean a, boolean b) { return a || b; }

  public static boolean logicalXor(boolean a, boolean b) { return a ^ b; }

  public static boolean getBoolean(String key) {
    return parseBoolean(SystemProperties.getIfValid(key));
  }
}
