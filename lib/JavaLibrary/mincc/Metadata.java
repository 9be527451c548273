package mincc;

/**
 * The tables and thunks of reflection. The compiler generates the body of each method that is
 * reachable; docs/reflection.md describes the formats. A {@code slot} comes from the slot table,
 * and {@code bits} are as in {@link Primitives}. No thunk checks the types of its arguments.
 */
public final class Metadata {
  private Metadata() {}

  /** The type of each class, by class index. */
  @Internal public static native long[] getTypes();

  @Internal public static native String getClassTable();

  @Internal public static native String getNestTable();

  @Internal public static native String getFieldTable();

  @Internal public static native String getMethodTable();

  @Internal public static native String getConstructorTable();

  @Internal public static native String getSignatureTable();

  @Internal public static native String getAnnotationTable();

  @Internal public static native String getSlotTable();

  /** Its keys are the hash codes of the names of the library's top-level classes. */
  @Internal public static native String getLibraryNameTable();

  @Internal public static native void initializeClass(int slot);

  @Internal public static native Object allocateInstance(int slot);

  @Internal public static native Object allocateProxy(int slot);

  /** Allocates an {@link AnnotationInstance} that implements the annotation interface. */
  @Internal public static native Object allocateAnnotation(int slot);

  /** Calls the element method of an annotation interface that has the given {@code index}. */
  @Internal public static native Object readAnnotationElement(int slot, Object receiver, int index);

  @Internal public static native Object getEnumConstants(int slot);

  @Internal public static native Object getReferenceField(int slot, Object receiver);

  @Internal public static native long getPrimitiveField(int slot, Object receiver);

  @Internal public static native void setReferenceField(int slot, Object receiver, Object value);

  @Internal public static native void setPrimitiveField(int slot, Object receiver, long bits);

  /** These two have thunks only for volatile instance fields of type int, long or a reference. */
  @Internal
  public static native boolean compareAndSetReferenceField(int slot, Object receiver,
                                                           Object expected, Object value);

  @Internal
  public static native boolean compareAndSetPrimitiveField(int slot, Object receiver, long expected,
                                                           long bits);

  @Internal public static native Object invokeMethod(int slot, Object receiver, Object[] arguments);

  /** Invokes a default method without virtual dispatch. */
  @Internal
  public static native Object invokeDefault(int slot, Object receiver, Object[] arguments);

  @Internal public static native Object createInstance(int slot, Object[] arguments);

  /** Runs a constructor without parameters on an existing object. */
  @Internal public static native void invokeConstructor(int slot, Object receiver);

  /**
   * Returns a new instance of the program's public class with the given binary {@code name}, if it
   * is a subtype of {@code base} and has a public constructor without parameters, and otherwise
   * null. {@code base} must be a class literal. This needs no table, and no other thunk.
   */
  @Internal public static native Object createSubclassInstance(String name, Class<?> base);

  // Thunks call these, which are out of line to keep each thunk small.

  @OutOfLine
  static Object getReferenceArgument(Object[] arguments, int index) {
    return arguments[index];
  }

  @OutOfLine
  static long getPrimitiveArgument(Object[] arguments, int index, int kind) {
    return Primitives.unbox(arguments[index], kind);
  }

  @OutOfLine
  static boolean isSelected(String name, Class<?> base, String candidateName, long candidateType) {
    return name.equals(candidateName) && Machine.isSubtype(candidateType, base.getType());
  }

  @OutOfLine
  static Object box(long bits, int kind) {
    return Primitives.box(bits, kind);
  }
}
