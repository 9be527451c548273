package java.nio.channels;

/** A write to a channel that is not open for writing. */
public class NonWritableChannelException extends IllegalStateException {
  public NonWritableChannelException() {}
}
