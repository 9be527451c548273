package java.net;

/** A failure to bind a socket to a local address. */
public class BindException extends SocketException {
  public BindException() {}

  public BindException(String message) { super(message); }
}
