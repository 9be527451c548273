package java.security;

/** The superclass of the checked exceptions of this package. */
public class GeneralSecurityException extends Exception {
  public GeneralSecurityException() {}

  public GeneralSecurityException(String message) { super(message); }

  public GeneralSecurityException(String message, Throwable cause) { super(message, cause); }

  public GeneralSecurityException(Throwable cause) { super(cause); }
}
