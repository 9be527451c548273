package java.nio;

/** A write to a read-only buffer. */
public class ReadOnlyBufferException extends UnsupportedOperationException {
  public ReadOnlyBufferException() {}
}
