package java.util;

/** Equality, hashes and text that look inside arrays of any type and depth. */
final class NestedArrays {
  private NestedArrays() {}

  static boolean equal(Object a, Object b) {
    if (a == b || a == null || b == null)
      return a == b;
    if (a instanceof Object[] && b instanceof Object[])
      return elementsEqual((Object[])a, (Object[])b);
    if (a instanceof boolean[] && b instanceof boolean[])
      return Arrays.equals((boolean[])a, (boolean[])b);
    if (a instanceof byte[] && b instanceof byte[])
      return Arrays.equals((byte[])a, (byte[])b);
    if (a instanceof char[] && b instanceof char[])
      return Arrays.equals((char[])a, (char[])b);
    if (a instanceof short[] && b instanceof short[])
      return Arrays.equals((short[])a, (short[])b);
    if (a instanceof int[] && b instanceof int[])
      return Arrays.equals((int[])a, (int[])b);
    if (a instanceof long[] && b instanceof long[])
      return Arrays.equals((long[])a, (long[])b);
    if (a instanceof float[] && b instanceof float[])
      return Arrays.equals((float[])a, (float[])b);
    if (a instanceof double[] && b instanceof double[])
      return Arrays.equals((double[])a, (double[])b);
    return a.equals(b);
  }

  private static boolean elementsEqual(Object[] a, Object[] b) {
    if (a.length != b.length)
      return false;
    for (int i = 0; i < a.length; i++)
      if (!equal(a[i], b[i]))
        return false;
    return true;
  }

  static int hash(Object value) {
    if (value instanceof Object[]) {
      int hash = 1;
      for (Object element : (Object[])value)
        hash = 31 * hash + hash(element);
      return hash;
    }
    if (value instanceof boolean[])
      return Arrays.hashCode((boolean[])value);
    if (value instanceof byte[])
      return Arrays.hashCode((byte[])value);
    if (value instanceof char[])
      return Arrays.hashCode((char[])value);
    if (value instanceof short[])
      return Arrays.hashCode((short[])value);
    if (value instanceof int[])
      return Arrays.hashCode((int[])value);
    if (value instanceof long[])
      return Arrays.hashCode((long[])value);
    if (value instanceof float[])
      return Arrays.hashCode((float[])value);
    if (value instanceof double[])
      return Arrays.hashCode((double[])value);
    return Objects.hashCode(value);
  }

  /** {@code enclosing} holds the arrays being described, so that a cycle ends. */
  static String describe(Object value, ArrayList<Object> enclosing) {
    if (value instanceof Object[])
      return describeElements((Object[])value, enclosing);
    if (value instanceof boolean[])
      return Arrays.toString((boolean[])value);
    if (value instanceof byte[])
      return Arrays.toString((byte[])value);
    if (value instanceof char[])
      return Arrays.toString((char[])value);
    if (value instanceof short[])
      return Arrays.toString((short[])value);
    if (value instanceof int[])
      return Arrays.toString((int[])value);
    if (value instanceof long[])
      return Arrays.toString((long[])value);
    if (value instanceof float[])
      return Arrays.toString((float[])value);
    if (value instanceof double[])
      return Arrays.toString((double[])value);
    return String.valueOf(value);
  }

  private static String describeElements(Object[] array, ArrayList<Object> enclosing) {
    if (enclosing.contains(array))
      return "[...]";
    enclosing.add(array);
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < array.length; i++)
      text.append(i == 0 ? "" : ", ").append(describe(array[i], enclosing));
    enclosing.removeLast();
    return text.append("]").toString();
  }
}
