package java.net;

/** A failure to connect to a remote address. */
public class ConnectException extends SocketException {
  public ConnectException() {}

  public ConnectException(String message) { super(message); }
}
