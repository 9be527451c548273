package java.lang;

/** An allocation that exceeds the available heap memory. */
public class OutOfMemoryError extends VirtualMachineError {
  public OutOfMemoryError() {}

  public OutOfMemoryError(String message) { super(message); }
}
