package mincc;

/**
 * The operations of the object model that Java cannot express. A "type" is the address of a vtable.
 * A method that fills an array truncates its output to the array, and returns the full length.
 */
public final class Machine {
  private Machine() {}

  @Symbol("mincc_type_of") public static native long getType(Object value);

  /** The superclass, or 0 if there is none. */
  @Symbol("mincc_parent_of") public static native long getSuperclass(long type);

  /** The type of an array's elements, or 0 unless they are references. */
  @Symbol("mincc_element_of") public static native long getElementType(long arrayType);

  @Symbol("mincc_is_array") public static native boolean isArray(long type);

  @Symbol("mincc_is_interface") public static native boolean isInterface(long type);

  @Symbol("mincc_is_instance") public static native boolean isInstance(Object value, long type);

  @Symbol("mincc_is_subtype_of") public static native boolean isSubtype(long type, long supertype);

  /** The text of Class.getName(). */
  public static int getTypeName(long type, char[] destination) {
    return getTypeName(type, destination, destination.length);
  }

  /** The text of Class.getSimpleName(). */
  public static int getSimpleTypeName(long type, char[] destination) {
    return getSimpleTypeName(type, destination, destination.length);
  }

  /** Decodes the UTF-8 that the compiler has put at an address. */
  @Symbol("mincc_text_at")
  public static native int decodeCString(long address, char[] destination, int capacity);

  @Symbol("mincc_identity_hash") public static native int identityHash(Object value);

  /** A shallow copy of an object or an array. */
  @Symbol("mincc_copy") public static native Object copy(Object value);

  /** Copies the fields of the class {@code type}, of which both objects are instances. */
  @Symbol("mincc_copy_fields")
  public static native void copyFields(Object from, Object to, long type);

  /** A zeroed array of the same type. The length must not be negative. */
  @Symbol("mincc_new_array_like")
  public static native Object[] newArrayLike(Object[] array, int length);

  @Symbol("mincc_length_of") public static native int getArrayLength(Object array);

  /** Copies between ranges that may overlap. Nothing is checked. */
  @Symbol("mincc_copy_elements")
  public static native void copyElements(Object from, int fromIndex, Object to, int toIndex,
                                         int count);

  /** The same for characters, without loading the element size from the array's type. */
  @Symbol("mincc_copy_chars")
  public static native void copyElements(char[] from, int fromIndex, char[] to, int toIndex,
                                         int count);

  /** As copyElements, for arguments that a data race may have made invalid. */
  public static void copyRacyElements(Object[] from, int fromIndex, Object[] to, int toIndex,
                                      int count) {
    Checks.checkRacyRange(from, fromIndex, fromIndex + count);
    Checks.checkRacyRange(to, toIndex, toIndex + count);
    copyElements(from, fromIndex, to, toIndex, count);
  }

  public static void copyRacyElements(char[] from, int fromIndex, char[] to, int toIndex,
                                      int count) {
    Checks.checkRacyRange(from, fromIndex, fromIndex + count);
    Checks.checkRacyRange(to, toIndex, toIndex + count);
    copyElements(from, fromIndex, to, toIndex, count);
  }

  @Symbol("mincc_float_bits") public static native int floatToBits(float value);

  @Symbol("mincc_bits_float") public static native float bitsToFloat(int bits);

  @Symbol("mincc_double_bits") public static native long doubleToBits(double value);

  @Symbol("mincc_bits_double") public static native double bitsToDouble(long bits);

  /**
   * Returns the stack frames, innermost first. It omits those of this package, the methods of
   * Throwable and the constructors of exceptions.
   */
  public static long[] getTrace() {
    long[] trace = new long[captureTrace()];
    copyTrace(trace, trace.length);
    return trace;
  }

  /** As getTrace, without its maximum depth. Returns the number of frames stored. */
  @Symbol("mincc_capture_frames")
  public static native int captureFrames(long[] destination, int capacity);

  /** Text such as {@code Main.run(Main.java:12)} for an element of getTrace. */
  public static int describeFrame(long frame, char[] destination) {
    return describeFrame(frame, destination, destination.length);
  }

  /** The number of command-line arguments, without the program's name. */
  @Symbol("mincc_argument_count") public static native int getArgumentCount();

  public static int getArgument(int index, byte[] destination) {
    return getArgument(index, destination, destination.length);
  }

  /** Flushes standard output and ends the process. */
  @Symbol("mincc_exit") public static native void exit(int status);

  /** True if the program was built with {@code -ea}. */
  @Symbol("mincc_assertions_enabled") public static native boolean areAssertionsEnabled();

  @Symbol("mincc_collect") public static native void collect();

  /** Keeps {@code value} strongly reachable until this call. */
  @Symbol("mincc_keep_alive") public static native void keepAlive(Object value);

  @Symbol("mincc_heap_size") public static native long getHeapSize();

  @Symbol("mincc_heap_used") public static native long getHeapUsed();

  @Symbol("mincc_heap_limit") public static native long getHeapLimit();

  @Symbol("mincc_type_name")
  private static native int getTypeName(long type, char[] destination, int capacity);

  @Symbol("mincc_simple_type_name")
  private static native int getSimpleTypeName(long type, char[] destination, int capacity);

  @Symbol("mincc_capture_trace") private static native int captureTrace();

  @Symbol("mincc_copy_trace") private static native void copyTrace(long[] destination, int count);

  @Symbol("mincc_describe_frame")
  private static native int describeFrame(long frame, char[] destination, int capacity);

  @Symbol("mincc_argument")
  private static native int getArgument(int index, byte[] destination, int capacity);
}
