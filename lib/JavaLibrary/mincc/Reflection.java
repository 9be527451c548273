package mincc;

import java.lang.reflect.ClassMetadata;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** The reflective operations that the library uses and that Java's public API lacks. */
public final class Reflection {
  /** The most dimensions that an array type can have (JVMS 4.3.2). */
  public static final int MAX_DIMENSION_COUNT = 255;

  private Reflection() {}

  /** Initialises {@code type} and returns a zeroed instance, without running a constructor. */
  public static Object allocateInstance(Class<?> type) throws InstantiationException {
    if (Modifier.isAbstract(type.getModifiers()))
      throw new InstantiationException(type.getName());
    int slot = type.getMetadata().getSlot();
    Object instance = slot < 0 ? null : Metadata.allocateInstance(slot);
    if (instance == null)
      Support.unsupported("creating an instance of " + type.getName() + " without a constructor");
    return instance;
  }

  /**
   * Runs {@code constructor}, which has no parameters, on the existing {@code instance}. An
   * exception from it is not wrapped.
   */
  public static void invokeConstructor(Constructor<?> constructor, Object instance) {
    constructor.invokeOn(instance);
  }

  /** Returns true if javac would give {@code type} a {@code <clinit>} method. */
  public static boolean hasStaticInitializer(Class<?> type) {
    return type.getMetadata().hasFlag(ClassMetadata.HAS_STATIC_INITIALIZER);
  }

  /**
   * Returns the stack frame, as in {@link Machine#getTrace}, that called into java.lang.reflect,
   * java.lang.Class or a field updater. Returns 0 if it is a frame of the library.
   */
  @Symbol("mincc_find_caller") public static native long findCaller();

  /** Returns the binary name of the class whose source code contains {@code frame}. */
  public static String getClassName(long frame) {
    char[] text = new char[Machine.describeFrame(frame, new char[0])];
    Machine.describeFrame(frame, text);
    String description = String.wrapArray(text);
    return description.substring(0, description.lastIndexOf('.', description.indexOf('(')));
  }

  /** Returns a new type for arrays of the reference type {@code elementType}. */
  public static long createArrayType(long elementType) {
    long type = createArrayType(Machine.getType(new Object[0]), getRootSlotCount(), elementType);
    if (type == 0)
      throw new OutOfMemoryError("Metaspace");
    return type;
  }

  /** A zeroed array of references. The length must not be negative. */
  @Symbol("mincc_new_array_of") public static native Object createArray(long type, int length);

  @Symbol("mincc_root_slot_count") private static native int getRootSlotCount();

  @Symbol("mincc_create_array_type")
  private static native long createArrayType(long prototype, int slotCount, long elementType);
}
