package java.nio.channels;

/** A read from a channel that is not open for reading. */
public class NonReadableChannelException extends IllegalStateException {
  public NonReadableChannelException() {}
}
