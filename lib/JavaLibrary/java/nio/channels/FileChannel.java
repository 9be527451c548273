package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.spi.AbstractInterruptibleChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Set;
import mincc.file.FileOpener;
import mincc.file.Permissions;
import mincc.file.UnixPath;

/** A channel that reads, writes, maps and locks a file. */
public abstract class FileChannel extends AbstractInterruptibleChannel
    implements SeekableByteChannel, GatheringByteChannel, ScatteringByteChannel {
  public static class MapMode {
    public static final MapMode READ_ONLY = new MapMode("READ_ONLY");
    public static final MapMode READ_WRITE = new MapMode("READ_WRITE");
    public static final MapMode PRIVATE = new MapMode("PRIVATE");

    private final String name;

    private MapMode(String name) { this.name = name; }

    public String toString() { return name; }
  }

  protected FileChannel() {}

  public static FileChannel open(Path path, OpenOption... options) throws IOException {
    return FileOpener.openChannel(UnixPath.from(path), options, 0666);
  }

  public static FileChannel open(Path path, Set<? extends OpenOption> options,
                                 FileAttribute<?>... attributes) throws IOException {
    return FileOpener.openChannel(UnixPath.from(path), options.toArray(new OpenOption[0]),
                                  Permissions.getInitialMode(attributes, 0666));
  }

  public abstract int read(ByteBuffer destination) throws IOException;

  public abstract int read(ByteBuffer destination, long position) throws IOException;

  public abstract long read(ByteBuffer[] destinations, int offset, int length) throws IOException;

  public final long read(ByteBuffer[] destinations) throws IOException {
    return read(destinations, 0, destinations.length);
  }

  public abstract int write(ByteBuffer source) throws IOException;

  public abstract int write(ByteBuffer source, long position) throws IOException;

  public abstract long write(ByteBuffer[] sources, int offset, int length) throws IOException;

  public final long write(ByteBuffer[] sources) throws IOException {
    return write(sources, 0, sources.length);
  }

  public abstract long position() throws IOException;

  public abstract FileChannel position(long newPosition) throws IOException;

  public abstract long size() throws IOException;

  public abstract FileChannel truncate(long size) throws IOException;

  public abstract void force(boolean includesMetadata) throws IOException;

  public abstract long transferTo(long position, long count, WritableByteChannel target)
      throws IOException;

  public abstract long transferFrom(ReadableByteChannel source, long position, long count)
      throws IOException;

  public abstract MappedByteBuffer map(MapMode mode, long position, long size) throws IOException;

  public abstract FileLock lock(long position, long size, boolean isShared) throws IOException;

  public final FileLock lock() throws IOException { return lock(0, Long.MAX_VALUE, false); }

  public abstract FileLock tryLock(long position, long size, boolean isShared) throws IOException;

  public final FileLock tryLock() throws IOException { return tryLock(0, Long.MAX_VALUE, false); }
}
