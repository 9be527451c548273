package java.net;

import java.io.IOException;

/** A host name that has no address. */
public class UnknownHostException extends IOException {
  public UnknownHostException() {}

  public UnknownHostException(String message) { super(message); }
}
