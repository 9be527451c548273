package java.net;

import java.io.IOException;

/** A string that is not a URL, or has an unknown protocol. */
public class MalformedURLException extends IOException {
  public MalformedURLException() {}

  public MalformedURLException(String message) { super(message); }
}
