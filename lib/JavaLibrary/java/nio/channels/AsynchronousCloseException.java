package java.nio.channels;

/** A channel was closed during an operation. */
public class AsynchronousCloseException extends ClosedChannelException {
  public AsynchronousCloseException() {}
}
