package java.io;

import java.nio.channels.FileChannel;
import mincc.Internal;
import mincc.Posix;

/** Writes bytes to a file, without buffering. */
public class FileOutputStream extends OutputStream {
  private final FileDescriptor descriptor;
  private FileChannel channel;

  public FileOutputStream(String name) throws FileNotFoundException { this(name, false); }

  public FileOutputStream(String name, boolean append) throws FileNotFoundException {
    this(new File(name), append);
  }

  public FileOutputStream(File file) throws FileNotFoundException { this(file, false); }

  public FileOutputStream(File file, boolean append) throws FileNotFoundException {
    this(FileDescriptor.open(file.getPath(), Posix.O_WRONLY | Posix.O_CREAT |
                                                 (append ? Posix.O_APPEND : Posix.O_TRUNC)));
  }

  public FileOutputStream(FileDescriptor descriptor) {
    this.descriptor = descriptor;
    descriptor.attach(this);
  }

  @Override
  public void write(int b) throws IOException {
    descriptor.write(b);
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    descriptor.write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    descriptor.write(bytes, offset, count);
  }

  @Override
  @Internal
  public boolean $deferWrite(byte[] bytes, int count) {
    // A subclass may override write.
    return getClass() == FileOutputStream.class && descriptor.deferWrite(bytes, count);
  }

  @Override
  public void close() throws IOException {
    descriptor.closeAll();
  }

  public final FileDescriptor getFD() throws IOException { return descriptor; }

  public FileChannel getChannel() {
    synchronized (descriptor) {
      if (channel == null)
        channel = descriptor.openChannel(false, true, this);
      return channel;
    }
  }
}
