package java.nio.channels;

import java.io.IOException;

/** A channel that is closed when a thread is interrupted in one of its operations. */
public interface InterruptibleChannel extends Channel {
  void close() throws IOException;
}
