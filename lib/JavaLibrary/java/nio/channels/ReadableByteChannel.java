package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A source of bytes. */
public interface ReadableByteChannel extends Channel {
  int read(ByteBuffer destination) throws IOException;
}
