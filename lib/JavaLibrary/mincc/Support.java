package mincc;

/** The methods that compiled code calls. Nearly every program reaches some, so they stay small. */
public final class Support {
  public interface UncaughtReporter {
    void report(Throwable thrown);
  }

  /** Null unless the program has named its thread or set a handler. */
  public static UncaughtReporter uncaughtReporter;

  private Support() {}

  public static void throwNullPointer() { throw new NullPointerException(); }

  public static void throwNullPointerWithMessage(long message) {
    char[] text = new char[Machine.decodeCString(message, new char[0], 0)];
    Machine.decodeCString(message, text, text.length);
    throw new NullPointerException(String.wrapArray(text));
  }

  public static void throwIndexOutOfBounds(int index, int length) {
    throw new ArrayIndexOutOfBoundsException(Checks.describeIndex(index, length));
  }

  public static void throwNegativeArraySize(int size) {
    throw new NegativeArraySizeException("" + size);
  }

  public static void throwDivisionByZero() { throw new ArithmeticException("/ by zero"); }

  public static void throwClassCast(Object value, long type) {
    throw new ClassCastException(Types.describeCast(Machine.getType(value), type));
  }

  public static void throwArrayStore(Object value) {
    throw new ArrayStoreException(Types.getClassName(value));
  }

  public static void throwStackOverflow() { throw new StackOverflowError(); }

  public static void throwOutOfMemory() { throw new OutOfMemoryError("Java heap space"); }

  public static void throwOutOfRange(long value, int isUnsigned, String type) {
    throw CConversions.createRangeException(value, isUnsigned != 0, type);
  }

  public static byte[] toC(String text) { return CConversions.toC(text); }

  public static String fromC(long address) { return CConversions.fromC(address); }

  public static String[] getArguments() {
    String[] arguments = new String[Machine.getArgumentCount()];
    for (int i = 0; i < arguments.length; i++) {
      byte[] bytes = new byte[Machine.getArgument(i, new byte[0])];
      Machine.getArgument(i, bytes);
      arguments[i] = Encoding.decode(Encoding.UTF_8, bytes, 0, bytes.length);
    }
    return arguments;
  }

  /** Is called when {@code main} returns. */
  @Cold
  public static void runExitHook() {
    finishMainThread();
    ExitHook.run();
  }

  /** The first method of each thread but the main one. */
  public static void runThread(Thread thread) { ThreadLifecycle.run(thread); }

  @Requires("threads")
  private static void finishMainThread() {
    ThreadLifecycle.finishMainThread();
  }

  /** It has no try statement, which would add landing pads to every program. */
  @Cold
  public static void reportUncaught(Throwable thrown) {
    if (uncaughtReporter != null)
      uncaughtReporter.report(thrown);
    else
      printUncaught("Exception in thread \"main\" ", thrown);
    finishMainThread();
    ExitHook.exit(1);
  }

  public static void printUncaught(String prefix, Throwable thrown) {
    System.err.print(prefix);
    thrown.printStackTrace(System.err);
  }

  public static Class<?> getClassObject(long type) { return Class.ofType(type); }

  public static Class<?> getEnumClass(long type, EnumValues values) {
    return Class.ofEnum(type, values);
  }

  /**
   * For an enum that the library lacks, whose class literal must not make its constants reachable.
   */
  public static Class<?> getMissingEnumClass(long type) {
    return Class.ofEnum(type, () -> {
      unsupported("the constants of " + Types.getName(type));
      return null;
    });
  }

  public static Class<?> getPrimitiveClass(String name) { return Class.ofPrimitive(name); }

  @SuppressWarnings("unchecked")
  public static Class<Void> getVoidClass() {
    return (Class<Void>)Class.ofPrimitive("void");
  }

  public static RuntimeException wrapAccessorException(Throwable cause) {
    return new MatchException(cause.toString(), cause);
  }

  public static RuntimeException createMatchException() { return new MatchException(null, null); }

  public static Error createAssertionError() { return new AssertionError(); }

  public static Error createAssertionError(Object detail) { return new AssertionError(detail); }

  public static Throwable recordInitializerFailure(Throwable cause, long type) {
    return ClassInitialization.recordFailure(cause, type);
  }

  public static void throwNoClassDefFound(long type) {
    throw ClassInitialization.describeFailure(type);
  }

  public static void enterInitializer() { ClassInitialization.activeCount++; }

  public static void leaveInitializer() { ClassInitialization.activeCount--; }

  public static void reportUncaughtInInitializer(Throwable thrown) {
    reportUncaught(ClassInitialization.wrapUncaught(thrown));
  }

  public static <E extends Enum<E>> E enumValueOf(E[] values, String name, String className) {
    if (name == null)
      throw new NullPointerException("Name is null");
    for (E value : values)
      if (value.name().equals(name))
        return value;
    throw new IllegalArgumentException("No enum constant " + className + "." + name);
  }

  /** Closes a resource of a try statement whose body threw {@code primary}. */
  public static void closeAfterException(AutoCloseable resource, Throwable primary) {
    if (resource == null)
      return;
    try {
      resource.close();
    } catch (Throwable failure) {
      primary.addSuppressed(failure);
    }
  }

  /**
   * Exits with an error when run-time data requests a feature that the library lacks. It does not
   * throw, because a program could catch the exception and continue to a wrong result.
   */
  @Cold
  public static void unsupported(String feature) {
    new Console(Console.ERROR).write("error: mincc does not support " + feature + "\n");
    Machine.exit(1);
  }

  /** Replaces {@link #unsupported} for a missing class or member under -fdefer-unsupported. */
  @Cold
  public static void throwUnsupported(String feature) {
    throw new Error("mincc does not support " + feature);
  }
}
