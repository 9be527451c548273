package java.nio.file;

import java.io.IOException;
import java.util.ConcurrentModificationException;
import mincc.Checks;

/** An IOException during the iteration of a directory. */
public final class DirectoryIteratorException extends ConcurrentModificationException {
  public DirectoryIteratorException(IOException cause) { super(Checks.requireNonNull(cause)); }

  @Override
  public IOException getCause() {
    return (IOException)super.getCause();
  }
}
