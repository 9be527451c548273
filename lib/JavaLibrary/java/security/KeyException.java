package java.security;

/** A failure that concerns a key. */
public class KeyException extends GeneralSecurityException {
  public KeyException() {}

  public KeyException(String message) { super(message); }

  public KeyException(String message, Throwable cause) { super(message, cause); }

  public KeyException(Throwable cause) { super(cause); }
}
