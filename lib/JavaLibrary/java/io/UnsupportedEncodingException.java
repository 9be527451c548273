package java.io;

/** An unknown name of a character encoding. */
public class UnsupportedEncodingException extends IOException {
  public UnsupportedEncodingException() {}

  public UnsupportedEncodingException(String message) { super(message); }
}
