package mincc;

/** The names of run-time types, for messages that need no Class object. */
public final class Types {
  private Types() {}

  public static String getClassName(Object value) { return getName(Machine.getType(value)); }

  @OutOfLine
  public static String getName(long type) {
    char[] name = new char[Machine.getTypeName(type, new char[0])];
    Machine.getTypeName(type, name);
    return String.wrapArray(name);
  }

  public static String getSimpleName(long type) {
    char[] name = new char[Machine.getSimpleTypeName(type, new char[0])];
    Machine.getSimpleTypeName(type, name);
    return String.wrapArray(name);
  }

  /** The name of an array's elements as source text spells it, if they are primitive. */
  public static String getPrimitiveElementName(long arrayType) {
    String name = getSimpleName(arrayType);
    return name.substring(0, name.length() - "[]".length());
  }

  /** The message of a ClassCastException. */
  static String describeCast(long from, long to) {
    String source = getName(from);
    String target = getName(to);
    String sourceModule = describeModule(source);
    String targetModule = describeModule(target);
    String separator = sourceModule == targetModule
                           ? " and " + target + " are in "
                           : " is in " + sourceModule + "; " + target + " is in ";
    return "class " + source + " cannot be cast to class " + target + " (" + source + separator +
        targetModule + ")";
  }

  private static String describeModule(String name) {
    return isLibraryName(name) ? "module java.base of loader 'bootstrap'"
                               : "unnamed module of loader 'app'";
  }

  /** Returns true if {@code name} is that of a class of the library, or of an array of one. */
  public static boolean isLibraryName(String name) {
    return isLibraryName(name.getBackingArray(), name.length());
  }

  @Symbol("mincc_java_is_library_name")
  private static native boolean isLibraryName(char[] name, int length);
}
