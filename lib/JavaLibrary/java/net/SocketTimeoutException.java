package java.net;

import java.io.InterruptedIOException;

/** A timeout of an operation on a socket. */
public class SocketTimeoutException extends InterruptedIOException {
  public SocketTimeoutException() {}

  public SocketTimeoutException(String message) { super(message); }
}
