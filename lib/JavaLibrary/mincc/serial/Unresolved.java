package mincc.serial;

import mincc.Support;

/**
 * Stands for an object of a stream that cannot be created. Reading goes on past it, since it is an
 * error only if a field or the caller receives it.
 */
public final class Unresolved {
  /** Null for a JDK class. */
  private final ClassNotFoundException exception;
  private final String libraryClassName;

  public Unresolved(ClassNotFoundException exception) {
    this.exception = exception;
    libraryClassName = null;
  }

  /** For a JDK class without a form, or an immutable object that is referred to from within. */
  public Unresolved(String libraryClassName) {
    exception = null;
    this.libraryClassName = libraryClassName;
  }

  public boolean isLibraryClass() { return exception == null; }

  /** Returns {@code value}, unless it is an Unresolved. */
  public static Object require(Object value) throws ClassNotFoundException {
    if (!(value instanceof Unresolved unresolved))
      return value;
    if (unresolved.isLibraryClass())
      Support.unsupported("deserializing this instance of '" + unresolved.libraryClassName + "'");
    throw unresolved.exception;
  }
}
