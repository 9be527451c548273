package java.security;

/** An internal error of a provider. */
public class ProviderException extends RuntimeException {
  public ProviderException() {}

  public ProviderException(String message) { super(message); }

  public ProviderException(String message, Throwable cause) { super(message, cause); }

  public ProviderException(Throwable cause) { super(cause); }
}
