package java.security;

/** A request for a provider that is not available. */
public class NoSuchProviderException extends GeneralSecurityException {
  public NoSuchProviderException() {}

  public NoSuchProviderException(String message) { super(message); }
}
