package java.net;

/** A remote port that is unreachable. */
public class PortUnreachableException extends SocketException {
  public PortUnreachableException() {}

  public PortUnreachableException(String message) { super(message); }
}
