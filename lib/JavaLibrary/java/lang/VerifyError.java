package java.lang;

/** A class file that fails bytecode verification. */
public class VerifyError extends LinkageError {
  public VerifyError() {}

  public VerifyError(String message) { super(message); }
}
