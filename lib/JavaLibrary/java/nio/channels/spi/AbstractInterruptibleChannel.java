package java.nio.channels.spi;

import java.io.IOException;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.Channel;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.InterruptibleChannel;
import mincc.Atomic;

/** The closed state of a channel, and its response to an interrupted thread. */
public abstract class AbstractInterruptibleChannel implements Channel, InterruptibleChannel {
  private volatile boolean isClosed;
  /** The thread whose interrupt has closed the channel, until its operation ends. */
  private Thread interruptedThread;

  protected AbstractInterruptibleChannel() {}

  public final void close() throws IOException {
    if (!Atomic.getAndSet(isClosed, true))
      implCloseChannel();
  }

  public final boolean isOpen() { return !isClosed; }

  protected abstract void implCloseChannel() throws IOException;

  protected final void begin() {
    if (isClosed || !Thread.currentThread().isInterrupted())
      return;
    interruptedThread = Thread.currentThread();
    try {
      close();
    } catch (IOException _) {
      // The operation fails in end().
    }
  }

  protected final void end(boolean completed) throws AsynchronousCloseException {
    if (interruptedThread == Thread.currentThread()) {
      interruptedThread = null;
      throw new ClosedByInterruptException();
    }
    if (!completed && isClosed)
      throw new AsynchronousCloseException();
  }
}
