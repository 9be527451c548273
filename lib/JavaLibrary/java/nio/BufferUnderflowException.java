package java.nio;

/** A read beyond a buffer's limit. */
public class BufferUnderflowException extends RuntimeException {
  public BufferUnderflowException() {}
}
