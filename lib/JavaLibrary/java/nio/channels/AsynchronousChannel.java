package java.nio.channels;

import java.io.IOException;

/** A channel whose operations complete after the calls that start them have returned. */
public interface AsynchronousChannel extends Channel {
  void close() throws IOException;
}
