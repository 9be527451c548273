package mincc.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;
import mincc.NativeResource;
import mincc.Posix;

/** An open directory, which is closed if it becomes unreachable. */
public final class DirectoryReader implements Closeable {
  /** Exceeds the length of an entry's name on every file system. */
  private static final int NAME_CAPACITY = 1024;

  private final UnixPath directory;
  private final byte[] name = new byte[NAME_CAPACITY];
  /** Null once this is closed. */
  private NativeResource stream;

  public DirectoryReader(UnixPath directory) throws IOException {
    this.directory = directory;
    long handle = Posix.opendir(directory.encode());
    if (handle == -Posix.ENOTDIR)
      throw new NotDirectoryException(directory.toString());
    if (handle < 0)
      throw FileErrors.createException((int)handle, directory, null);
    stream = new NativeResource(SystemCalls.getClosedirFunction(), handle, 0);
  }

  /** Returns null after the last entry, and once this is closed. */
  synchronized UnixPath readEntry() throws IOException {
    if (stream == null)
      return null;
    int length = FileErrors.check(Posix.readdir(stream.getHandle(), name, name.length), directory);
    stream.keepAlive();
    return length == 0 ? null : directory.resolve(UnixPath.decode(name, length));
  }

  public synchronized void close() {
    if (stream != null)
      stream.release();
    stream = null;
  }

  public Stream<Path> asStream() {
    PathIterator entries = new PathIterator() {
      Path readNext() throws IOException { return readEntry(); }
    };
    return entries.asStream();
  }

  public DirectoryStream<Path> asDirectoryStream(DirectoryStream.Filter<? super Path> filter) {
    PathIterator entries = new PathIterator() {
      Path readNext() throws IOException {
        Path entry = readEntry();
        while (entry != null && !filter.accept(entry))
          entry = readEntry();
        return entry;
      }

      RuntimeException wrapFailure(IOException failure) {
        return new DirectoryIteratorException(failure);
      }
    };
    return new DirectoryStream<Path>() {
      private boolean isIteratorObtained;

      public Iterator<Path> iterator() {
        if (stream == null)
          throw new IllegalStateException("Directory stream is closed");
        if (isIteratorObtained)
          throw new IllegalStateException("Iterator already obtained");
        isIteratorObtained = true;
        return entries;
      }

      public void close() { DirectoryReader.this.close(); }
    };
  }
}
