package mincc;

/** The errors that a failed class initialisation throws (JLS 12.4.2). */
final class ClassInitialization {
  /** How many initialisers are running. It is counted only in a program that catches nothing. */
  static int activeCount;
  private static volatile Failure lastFailure;

  private static final class Failure {
    long type;
    Throwable summary;
    Failure previous;
  }

  private ClassInitialization() {}

  /** Keeps a summary of {@code thrown}, but not what it refers to, and returns what to throw. */
  @Cold
  static Throwable recordFailure(Throwable thrown, long type) {
    Failure failure = new Failure();
    failure.type = type;
    String message = thrown.$detailMessage();
    String threadName = getThreadName();
    failure.summary = new ExceptionInInitializerError(
        "Exception " + Types.getClassName(thrown) + (message == null ? "" : ": " + message) +
        " [in thread \"" + (threadName != null ? threadName : "main") + "\"]");
    failure.summary.$copyTrace(thrown, null);
    addFailure(failure);
    return thrown instanceof Error ? thrown : new ExceptionInInitializerError(thrown);
  }

  @Requires("thread-names")
  private static String getThreadName() {
    return Thread.currentThread().getName();
  }

  private static synchronized void addFailure(Failure failure) {
    failure.previous = lastFailure;
    lastFailure = failure;
  }

  @Cold
  static Error describeFailure(long type) {
    Error error = new NoClassDefFoundError("Could not initialize class " + Types.getName(type));
    for (Failure failure = lastFailure; failure != null; failure = failure.previous)
      if (failure.type == type)
        error.initCause(failure.summary);
    return error;
  }

  /** What {@code thrown} would have become on leaving the innermost running initialiser. */
  @Cold
  static Throwable wrapUncaught(Throwable thrown) {
    if (activeCount == 0 || thrown instanceof Error)
      return thrown;
    Throwable error = new ExceptionInInitializerError(thrown);
    error.$copyTrace(thrown, ".<clinit>(");
    return error;
  }
}
