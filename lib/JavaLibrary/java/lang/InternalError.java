package java.lang;

/** An unexpected state of the run-time system. */
public class InternalError extends VirtualMachineError {
  public InternalError() {}

  public InternalError(String message) { super(message); }

  public InternalError(String message, Throwable cause) { super(message, cause); }

  public InternalError(Throwable cause) { super(cause); }
}
