package java.net;

/** A remote host that is unreachable. */
public class NoRouteToHostException extends SocketException {
  public NoRouteToHostException() {}

  public NoRouteToHostException(String message) { super(message); }
}
