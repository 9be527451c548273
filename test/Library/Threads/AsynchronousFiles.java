// AsynchronousFileChannel: futures, completion handlers, locks, invalid arguments and closing.
// RUN: %run-configurations %s %S/../Inputs/Show.java

import static java.nio.file.StandardOpenOption.*;

import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.Set;
import java.util.concurrent.*;

public class AsynchronousFiles {
  static class Handler<V>
      extends CompletableFuture<String> implements CompletionHandler<V, String> {
    public void completed(V result, String attachment) {
      complete(attachment + " " + result + " daemon=" + Thread.currentThread().isDaemon());
    }

    public void failed(Throwable exception, String attachment) {
      complete(attachment + " " + exception);
    }
  }

  static ByteBuffer encodeText(String text) { return ByteBuffer.wrap(text.getBytes()); }

  static void testTransfers(AsynchronousFileChannel channel) throws Exception {
    Show.values(channel.write(encodeText("0123456789"), 0).get(), channel.size());
    Handler<Integer> writeHandler = new Handler<>(), readHandler = new Handler<>();
    channel.write(encodeText("abcd"), 8, "write", writeHandler);
    Show.values(writeHandler.get(), channel.truncate(11).size());
    channel.force(true);
    ByteBuffer buffer = ByteBuffer.allocate(5);
    channel.read(buffer, 6, "read", readHandler);
    Show.values(readHandler.get(), new String(buffer.array()));
    Show.values(channel.read(buffer, 0).get(), channel.read(buffer.clear(), 11).get());
    Thread.currentThread().interrupt();
    Show.values(channel.size(), channel.isOpen(), Thread.interrupted());
    Show.outcome(() -> channel.read(buffer, -1));
    Show.outcome(() -> channel.read(buffer.asReadOnlyBuffer(), 0));
    Show.outcome(() -> channel.write(buffer, -1));
    Show.outcome(() -> channel.truncate(-1));
  }

  static FileLock testLocks(AsynchronousFileChannel channel) throws Exception {
    FileLock lock = channel.lock(2, 3, true).get();
    Show.values(lock, lock.channel(), lock.acquiredBy() == channel);
    Show.outcome(() -> channel.lock());
    Show.outcome(() -> channel.tryLock());
    lock.release();
    Handler<FileLock> handler = new Handler<>();
    channel.lock(0, 1, false, "lock", handler);
    Show.values(lock.isValid(), handler.get());
    return channel.tryLock(1, 0, false);
  }

  static void testClosed(AsynchronousFileChannel channel) throws Exception {
    Future<Integer> future = channel.read(ByteBuffer.allocate(1), 0);
    Show.values(future.isDone());
    Show.outcome(future::get);
    Show.outcome(() -> channel.lock().get());
    Show.outcome(channel::size);
    Handler<Integer> handler = new Handler<>();
    channel.write(encodeText("x"), 0, "closed", handler);
    Show.values(handler.get());
  }

  static void testExecutor(Path file) throws Exception {
    try (ExecutorService executor = Executors.newSingleThreadExecutor()) {
      AsynchronousFileChannel channel = AsynchronousFileChannel.open(file, Set.of(READ), executor);
      Handler<Integer> handler = new Handler<>();
      channel.read(ByteBuffer.allocate(4), 0, "executor", handler);
      Show.values(handler.get());
      Show.outcome(() -> channel.write(encodeText("x"), 0));
      CountDownLatch closed = new CountDownLatch(1);
      executor.submit(() -> closed.await(1, TimeUnit.DAYS));
      Future<Integer> queued = channel.read(ByteBuffer.allocate(4), 0);
      channel.close();
      closed.countDown();
      Show.outcome(queued::get);
      Show.values(executor.isShutdown());
    }
  }

  public static void main(String[] args) throws Exception {
    Path file = Files.createTempFile("asynchronous", null);
    try {
      Show.outcome(() -> AsynchronousFileChannel.open(file, APPEND));
      AsynchronousFileChannel channel = AsynchronousFileChannel.open(file, READ, WRITE);
      testTransfers(channel);
      FileLock lock = testLocks(channel);
      channel.close();
      Show.values(lock);
      testClosed(channel);
      testExecutor(file);
    } finally {
      Files.delete(file);
    }
  }
}
