package java.lang;

/** A use of a class whose initialisation has failed. */
public class NoClassDefFoundError extends LinkageError {
  public NoClassDefFoundError() {}

  public NoClassDefFoundError(String message) { super(message); }
}
