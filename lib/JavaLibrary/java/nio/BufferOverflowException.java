package java.nio;

/** A write that exceeds a buffer's remaining capacity. */
public class BufferOverflowException extends RuntimeException {
  public BufferOverflowException() {}
}
