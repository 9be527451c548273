package mincc.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.CompletionHandler;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import mincc.ShownAs;

/** Runs the blocking operations of a DescriptorChannel in the threads of an executor. */
@ShownAs("sun.nio.ch.SimpleAsynchronousFileChannelImpl")
public final class ExecutorChannel extends AsynchronousFileChannel {
  private static final class DefaultPool {
    static final Executor INSTANCE = Executors.newCachedThreadPool(task -> {
      Thread thread = new Thread(task);
      thread.setDaemon(true);
      return thread;
    });
  }

  private final DescriptorChannel channel;
  private final Executor executor;

  /** A null {@code executor} selects a shared pool of daemon threads. */
  public ExecutorChannel(Path path, Set<? extends OpenOption> options, Executor executor,
                         FileAttribute<?>[] attributes) throws IOException {
    if (options.contains(StandardOpenOption.APPEND))
      throw new UnsupportedOperationException("APPEND not allowed");
    channel = ((DescriptorChannel)FileChannel.open(path, options, attributes)).ignoreInterrupts();
    channel.asynchronousWrapper = this;
    this.executor = executor != null ? executor : DefaultPool.INSTANCE;
  }

  public boolean isOpen() { return channel.isOpen(); }

  public void close() throws IOException { channel.close(); }

  public long size() throws IOException { return channel.size(); }

  public AsynchronousFileChannel truncate(long size) throws IOException {
    channel.truncate(size);
    return this;
  }

  public void force(boolean includesMetadata) throws IOException {
    channel.force(includesMetadata);
  }

  public Future<Integer> read(ByteBuffer destination, long position) {
    return submit(prepareRead(destination, position));
  }

  public <A> void read(ByteBuffer destination, long position, A attachment,
                       CompletionHandler<Integer, ? super A> handler) {
    checkHandler(handler);
    submit(prepareRead(destination, position), attachment, handler);
  }

  public Future<Integer> write(ByteBuffer source, long position) {
    return submit(prepareWrite(source, position));
  }

  public <A> void write(ByteBuffer source, long position, A attachment,
                        CompletionHandler<Integer, ? super A> handler) {
    checkHandler(handler);
    submit(prepareWrite(source, position), attachment, handler);
  }

  public Future<FileLock> lock(long position, long size, boolean isShared) {
    return submit(prepareLock(position, size, isShared));
  }

  public <A> void lock(long position, long size, boolean isShared, A attachment,
                       CompletionHandler<FileLock, ? super A> handler) {
    checkHandler(handler);
    submit(prepareLock(position, size, isShared), attachment, handler);
  }

  public FileLock tryLock(long position, long size, boolean isShared) throws IOException {
    return channel.tryLock(position, size, isShared);
  }

  private Callable<Integer> prepareRead(ByteBuffer destination, long position) {
    DescriptorChannel.checkPosition(position);
    if (!channel.isReadable)
      throw new NonReadableChannelException();
    DescriptorChannel.checkDestination(destination);
    return prepareOperation(() -> channel.read(destination, position));
  }

  private Callable<Integer> prepareWrite(ByteBuffer source, long position) {
    DescriptorChannel.checkPosition(position);
    if (!channel.isWritable)
      throw new NonWritableChannelException();
    Objects.requireNonNull(source);
    return prepareOperation(() -> channel.write(source, position));
  }

  /** The first attempt is in the calling thread, which must receive the unchecked exceptions. */
  private Callable<FileLock> prepareLock(long position, long size, boolean isShared) {
    try {
      FileLock lock = tryLock(position, size, isShared);
      if (lock != null)
        return () -> lock;
      return prepareOperation(() -> channel.lock(position, size, isShared));
    } catch (IOException exception) {
      return () -> { throw exception; };
    }
  }

  /** An {@code operation} that starts on an open channel fails differently if that is closed. */
  private <V> Callable<V> prepareOperation(Callable<V> operation) {
    if (!isOpen())
      return operation;
    return () -> {
      try {
        return operation.call();
      } catch (ClosedChannelException _) {
        throw new AsynchronousCloseException();
      }
    };
  }

  private <V> Future<V> submit(Callable<V> operation) {
    FutureTask<V> task = new FutureTask<>(operation);
    // The executor of a closed channel may have been shut down.
    if (isOpen())
      executor.execute(task);
    else
      task.run();
    return task;
  }

  private <V, A> void submit(Callable<V> operation, A attachment,
                             CompletionHandler<V, ? super A> handler) {
    executor.execute(() -> {
      V result;
      try {
        result = operation.call();
      } catch (Exception exception) {
        handler.failed(exception, attachment);
        return;
      }
      handler.completed(result, attachment);
    });
  }

  private static void checkHandler(CompletionHandler<?, ?> handler) {
    Objects.requireNonNull(handler, "'handler' is null");
  }
}
