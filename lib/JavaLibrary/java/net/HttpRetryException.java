package java.net;

import java.io.IOException;

/** An HTTP request that must be repeated, but cannot be automatically. */
public class HttpRetryException extends IOException {
  private final int responseCode;
  private final String location;

  public HttpRetryException(String detail, int code) { this(detail, code, null); }

  public HttpRetryException(String detail, int code, String location) {
    super(detail);
    responseCode = code;
    this.location = location;
  }

  public int responseCode() { return responseCode; }

  public String getReason() { return super.getMessage(); }

  public String getLocation() { return location; }
}
