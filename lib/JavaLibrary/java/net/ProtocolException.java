package java.net;

import java.io.IOException;

/** A violation of a network protocol. */
public class ProtocolException extends IOException {
  public ProtocolException() {}

  public ProtocolException(String message) { super(message); }
}
