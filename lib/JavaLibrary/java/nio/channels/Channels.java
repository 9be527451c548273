package java.nio.channels;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.spi.AbstractInterruptibleChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.util.Objects;
import mincc.Checks;
import mincc.file.DescriptorChannel;

/** Adapts channels to streams, and streams to channels. */
public final class Channels {
  private static final int MAX_TRANSFER_SIZE = 8 << 10;

  private Channels() {}

  public static InputStream newInputStream(ReadableByteChannel channel) {
    return new ChannelInputStream(Objects.requireNonNull(channel, "ch"));
  }

  public static OutputStream newOutputStream(WritableByteChannel channel) {
    Objects.requireNonNull(channel, "ch");
    return new OutputStream() {
      public void write(int b) throws IOException { write(new byte[] {(byte)b}, 0, 1); }

      public void write(byte[] bytes, int offset, int count) throws IOException {
        Checks.checkSlice(offset, count, bytes.length);
        for (ByteBuffer source = ByteBuffer.wrap(bytes, offset, count); source.hasRemaining();)
          if (channel.write(source) <= 0)
            throw new RuntimeException("no bytes written");
      }

      @Override
      public boolean $deferWrite(byte[] bytes, int count) throws IOException {
        return channel instanceof DescriptorChannel file && file.deferWrite(bytes, count);
      }

      public void close() throws IOException { channel.close(); }
    };
  }

  public static ReadableByteChannel newChannel(InputStream in) {
    Objects.requireNonNull(in, "in");
    return in.getClass() == FileInputStream.class ? ((FileInputStream)in).getChannel()
                                                  : new InputStreamChannel(in);
  }

  public static WritableByteChannel newChannel(OutputStream out) {
    Objects.requireNonNull(out, "out");
    return out.getClass() == FileOutputStream.class ? ((FileOutputStream)out).getChannel()
                                                    : new OutputStreamChannel(out);
  }

  public static Reader newReader(ReadableByteChannel channel, CharsetDecoder decoder,
                                 int minCapacity) {
    return new InputStreamReader(newInputStream(channel), decoder.reset());
  }

  public static Reader newReader(ReadableByteChannel channel, Charset charset) {
    return newReader(channel, Objects.requireNonNull(charset, "charset").newDecoder(), -1);
  }

  public static Reader newReader(ReadableByteChannel channel, String charsetName) {
    return newReader(channel, Charset.forName(Objects.requireNonNull(charsetName, "csName")));
  }

  public static Writer newWriter(WritableByteChannel channel, CharsetEncoder encoder,
                                 int minCapacity) {
    return new OutputStreamWriter(newOutputStream(channel), encoder.reset());
  }

  public static Writer newWriter(WritableByteChannel channel, Charset charset) {
    return newWriter(channel, Objects.requireNonNull(charset, "charset").newEncoder(), -1);
  }

  public static Writer newWriter(WritableByteChannel channel, String charsetName) {
    return newWriter(channel, Charset.forName(Objects.requireNonNull(charsetName, "csName")));
  }

  private abstract static class StreamChannel<S extends Closeable>
      extends AbstractInterruptibleChannel {
    final S stream;

    StreamChannel(S stream) { this.stream = stream; }

    protected void implCloseChannel() throws IOException { stream.close(); }

    /** Returns an array for copying between the stream and {@code buffer}. */
    byte[] beginTransfer(ByteBuffer buffer) throws IOException {
      if (!isOpen())
        throw new ClosedChannelException();
      begin();
      end(true);
      return new byte[Math.min(buffer.remaining(), MAX_TRANSFER_SIZE)];
    }
  }

  private static final class InputStreamChannel
      extends StreamChannel<InputStream> implements ReadableByteChannel {
    InputStreamChannel(InputStream in) { super(in); }

    /** Blocks only for the first bytes. */
    public int read(ByteBuffer destination) throws IOException {
      byte[] block = beginTransfer(destination);
      if (destination.isReadOnly())
        throw new IllegalArgumentException();
      int total = 0;
      while (destination.hasRemaining() && (total == 0 || stream.available() > 0)) {
        int count = stream.read(block, 0, Math.min(block.length, destination.remaining()));
        if (count < 0)
          return total == 0 ? -1 : total;
        destination.put(block, 0, count);
        total += count;
      }
      return total;
    }
  }

  private static final class OutputStreamChannel
      extends StreamChannel<OutputStream> implements WritableByteChannel {
    OutputStreamChannel(OutputStream out) { super(out); }

    public int write(ByteBuffer source) throws IOException {
      byte[] block = beginTransfer(source);
      int total = source.remaining();
      while (source.hasRemaining()) {
        int count = Math.min(block.length, source.remaining());
        source.get(block, 0, count);
        stream.write(block, 0, count);
      }
      return total;
    }
  }
}
