package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import mincc.file.ExecutorChannel;

/** A channel that reads, writes and locks a file in the threads of an executor. */
public abstract class AsynchronousFileChannel implements AsynchronousChannel {
  protected AsynchronousFileChannel() {}

  public static AsynchronousFileChannel open(Path path, OpenOption... options) throws IOException {
    return open(path, new HashSet<>(Arrays.asList(options)), null);
  }

  public static AsynchronousFileChannel open(Path path, Set<? extends OpenOption> options,
                                             ExecutorService executor,
                                             FileAttribute<?>... attributes) throws IOException {
    return new ExecutorChannel(path, options, executor, attributes);
  }

  public abstract long size() throws IOException;

  public abstract AsynchronousFileChannel truncate(long size) throws IOException;

  public abstract void force(boolean includesMetadata) throws IOException;

  public abstract Future<Integer> read(ByteBuffer destination, long position);

  public abstract <A> void read(ByteBuffer destination, long position, A attachment,
                                CompletionHandler<Integer, ? super A> handler);

  public abstract Future<Integer> write(ByteBuffer source, long position);

  public abstract <A> void write(ByteBuffer source, long position, A attachment,
                                 CompletionHandler<Integer, ? super A> handler);

  public abstract Future<FileLock> lock(long position, long size, boolean isShared);

  public final Future<FileLock> lock() { return lock(0, Long.MAX_VALUE, false); }

  public abstract <A> void lock(long position, long size, boolean isShared, A attachment,
                                CompletionHandler<FileLock, ? super A> handler);

  public final <A> void lock(A attachment, CompletionHandler<FileLock, ? super A> handler) {
    lock(0, Long.MAX_VALUE, false, attachment, handler);
  }

  public abstract FileLock tryLock(long position, long size, boolean isShared) throws IOException;

  public final FileLock tryLock() throws IOException { return tryLock(0, Long.MAX_VALUE, false); }
}
