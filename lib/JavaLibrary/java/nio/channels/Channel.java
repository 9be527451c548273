package java.nio.channels;

import java.io.Closeable;
import java.io.IOException;

/** A connection to a source or a destination of bytes. */
public interface Channel extends Closeable {
  boolean isOpen();

  void close() throws IOException;
}
