package java.io;

import mincc.Checks;

/** An IOException that a method need not declare. */
public class UncheckedIOException extends RuntimeException {
  public UncheckedIOException(String message, IOException cause) {
    super(message, Checks.requireNonNull(cause));
  }

  public UncheckedIOException(IOException cause) { super(Checks.requireNonNull(cause)); }

  @Override
  public IOException getCause() {
    return (IOException)super.getCause();
  }
}
