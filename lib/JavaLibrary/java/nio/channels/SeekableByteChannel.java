package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A channel with a position and a size. */
public interface SeekableByteChannel extends ByteChannel {
  int read(ByteBuffer destination) throws IOException;

  int write(ByteBuffer source) throws IOException;

  long position() throws IOException;

  SeekableByteChannel position(long newPosition) throws IOException;

  long size() throws IOException;

  SeekableByteChannel truncate(long size) throws IOException;
}
