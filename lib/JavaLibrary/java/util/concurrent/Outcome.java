package java.util.concurrent;

/**
 * Encodes how a future completed as one non-null reference. A non-null result stands for itself,
 * and an instance of this class for a null result or an exception.
 */
final class Outcome {
  static final Outcome NULL = new Outcome(null);

  private final Throwable exception;

  Outcome(Throwable exception) { this.exception = exception; }

  static Object encode(Object value) { return value == null ? NULL : value; }

  /** Null if {@code outcome} is an exception. */
  @SuppressWarnings("unchecked")
  static <T> T getValue(Object outcome) {
    return outcome instanceof Outcome ? null : (T)outcome;
  }

  /** Null if {@code outcome} is a result. */
  static Throwable getException(Object outcome) {
    return outcome instanceof Outcome encoded ? encoded.exception : null;
  }

  static boolean isFailure(Object outcome) { return outcome instanceof Outcome && outcome != NULL; }
}
