package java.net;

import java.io.IOException;

/** An operation that the protocol of a URL does not have. */
public class UnknownServiceException extends IOException {
  public UnknownServiceException() {}

  public UnknownServiceException(String message) { super(message); }
}
