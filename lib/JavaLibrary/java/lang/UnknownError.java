package java.lang;

/** A failure of the virtual machine that has no other class. */
public class UnknownError extends VirtualMachineError {
  public UnknownError() {}

  public UnknownError(String message) { super(message); }
}
