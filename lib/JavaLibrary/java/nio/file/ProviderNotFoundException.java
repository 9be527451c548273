package java.nio.file;

/** A reference to a file system provider that is not installed. */
public class ProviderNotFoundException extends RuntimeException {
  public ProviderNotFoundException() {}

  public ProviderNotFoundException(String message) { super(message); }
}
