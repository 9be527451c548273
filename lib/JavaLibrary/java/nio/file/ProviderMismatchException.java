package java.nio.file;

/** An argument that belongs to another file system provider. */
public class ProviderMismatchException extends IllegalArgumentException {
  public ProviderMismatchException() {}

  public ProviderMismatchException(String message) { super(message); }
}
