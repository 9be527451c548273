package java.lang;

/** A call that exceeds the stack size limit. */
public class StackOverflowError extends VirtualMachineError {
  public StackOverflowError() {}

  public StackOverflowError(String message) { super(message); }
}
