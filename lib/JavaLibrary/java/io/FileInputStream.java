package java.io;

import java.nio.channels.FileChannel;
import mincc.Posix;

/** Reads the bytes of a file, without buffering. */
public class FileInputStream extends InputStream {
  private final FileDescriptor descriptor;
  private FileChannel channel;

  public FileInputStream(String name) throws FileNotFoundException { this(new File(name)); }

  public FileInputStream(File file) throws FileNotFoundException {
    this(FileDescriptor.open(file.getPath(), Posix.O_RDONLY));
  }

  public FileInputStream(FileDescriptor descriptor) {
    this.descriptor = descriptor;
    descriptor.attach(this);
  }

  @Override
  public int read() throws IOException {
    return descriptor.read();
  }

  @Override
  public int read(byte[] destination) throws IOException {
    return descriptor.read(destination, 0, destination.length);
  }

  @Override
  public int read(byte[] destination, int offset, int count) throws IOException {
    return descriptor.read(destination, offset, count);
  }

  @Override
  public byte[] readNBytes(int count) throws IOException {
    if (count <= 0)
      return super.readNBytes(count);
    long availableSize = descriptor.endCall(Posix.getAvailableSize(descriptor.beginCheckedCall()));
    return readExpectedSize(this, count, Math.max(availableSize, 0));
  }

  @Override
  public long skip(long count) throws IOException {
    long position =
        descriptor.endCall(Posix.lseek(descriptor.beginCheckedCall(), 0, Posix.SEEK_CUR));
    if (position == -Posix.ESPIPE)
      return super.skip(count);
    return descriptor.seek(count, Posix.SEEK_CUR) - position;
  }

  @Override
  public int available() throws IOException {
    long size = Posix.checkResult(
        descriptor.endCall(Posix.getAvailableSize(descriptor.beginCheckedCall())));
    return (int)Math.min(size, Integer.MAX_VALUE);
  }

  @Override
  public void close() throws IOException {
    descriptor.closeAll();
  }

  public final FileDescriptor getFD() throws IOException { return descriptor; }

  public FileChannel getChannel() {
    synchronized (descriptor) {
      if (channel == null)
        channel = descriptor.openChannel(true, false, this);
      return channel;
    }
  }
}
