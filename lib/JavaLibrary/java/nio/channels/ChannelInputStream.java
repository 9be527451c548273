package java.nio.channels;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import mincc.Checks;
import mincc.file.DescriptorChannel;

/** An input stream that reads from a channel, and uses its size and position if it has them. */
final class ChannelInputStream extends InputStream {
  private final ReadableByteChannel channel;

  ChannelInputStream(ReadableByteChannel channel) { this.channel = channel; }

  public int read() throws IOException {
    byte[] singleByte = new byte[1];
    return read(singleByte, 0, 1) == 1 ? singleByte[0] & 0xFF : -1;
  }

  public int read(byte[] destination, int offset, int count) throws IOException {
    Checks.checkSlice(offset, count, destination.length);
    return count == 0 ? 0 : channel.read(ByteBuffer.wrap(destination, offset, count));
  }

  public byte[] readAllBytes() throws IOException {
    long size = getRemainingSize();
    if (size > Integer.MAX_VALUE)
      throw new OutOfMemoryError("Required array size too large");
    return readExpectedSize(this, Integer.MAX_VALUE, size);
  }

  public int available() throws IOException {
    return (int)Math.min(getRemainingSize(), Integer.MAX_VALUE);
  }

  public long skip(long count) throws IOException {
    if (!(channel instanceof SeekableByteChannel seekable) || !isSeekable())
      return super.skip(count);
    long position = seekable.position();
    long distance =
        count > 0 ? Math.min(count, seekable.size() - position) : Math.max(count, -position);
    seekable.position(position + distance);
    return distance;
  }

  public void close() throws IOException { channel.close(); }

  private boolean isSeekable() throws IOException {
    return !(channel instanceof DescriptorChannel file) || file.isSeekable();
  }

  /** Returns 0 if the size is unknown. */
  private long getRemainingSize() throws IOException {
    if (channel instanceof DescriptorChannel file)
      return file.getAvailableSize();
    return channel instanceof SeekableByteChannel seekable
        ? Math.max(0, seekable.size() - seekable.position())
        : 0;
  }
}
