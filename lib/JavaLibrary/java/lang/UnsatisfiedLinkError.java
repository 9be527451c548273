package java.lang;

/** A native method or library that cannot be found. */
public class UnsatisfiedLinkError extends LinkageError {
  public UnsatisfiedLinkError() {}

  public UnsatisfiedLinkError(String message) { super(message); }
}
