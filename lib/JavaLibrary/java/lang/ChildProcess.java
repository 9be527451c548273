package java.lang;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import mincc.Requires;
import mincc.ShownAs;
import mincc.Symbol;
import mincc.ThreadLifecycle;
import mincc.Threads;

/**
 * A process that this one started. In a program with threads, a daemon reaps it and closes its
 * pipes. Any other does that whenever it starts a process or asks for the state of one.
 */
@ShownAs("java.lang.ProcessImpl")
final class ChildProcess extends Process {
  /** Reads an output of the child. What the pipe holds when the child exits moves to memory. */
  private static final class PipeInput extends BufferedInputStream {
    PipeInput(FileDescriptor pipe) {
      super(pipe == null ? InputStream.nullInputStream() : new FileInputStream(pipe));
    }

    synchronized void drainPipe() throws IOException {
      if (in instanceof FileInputStream pipe)
        try (pipe) {
          in = new ByteArrayInputStream(pipe.readNBytes(pipe.available()));
        }
    }
  }

  /** Writes to the child's standard input. */
  private static final class PipeOutput extends BufferedOutputStream {
    PipeOutput(FileDescriptor pipe) { super(new FileOutputStream(pipe)); }

    synchronized void closePipe() throws IOException {
      OutputStream pipe = out;
      out = new ClosedOutput();
      pipe.close();
    }
  }

  private static final class ClosedOutput extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      throw new IOException("Stream closed");
    }
  }

  private static final int SIGKILL = 9, SIGTERM = 15;
  private static final int ANY_CHILD = -1;

  /** The children that have not been reaped, by process ID. With threads it stays empty. */
  private static final HashMap<Integer, ChildProcess> running = new HashMap<>();

  private final int processId;
  private final OutputStream input;
  private final FileDescriptor outputPipe;
  private PipeInput output;
  private final PipeInput error;
  /** Negative until the child is reaped. */
  private volatile int exitStatus = -1;
  /** Notified when {@code exitStatus} is set. */
  private final Object exitLock = new Object();

  /** {@code pipes} is indexed by the child's descriptor number, and null where there is none. */
  ChildProcess(int processId, FileDescriptor[] pipes) {
    this.processId = processId;
    input = pipes[0] == null ? new ClosedOutput() : new PipeOutput(pipes[0]);
    outputPipe = pipes[1];
    output = new PipeInput(outputPipe);
    error = new PipeInput(pipes[2]);
    if (!Threads.areEnabled())
      running.put(processId, this);
  }

  static void reapChildren() {
    while (!Threads.areEnabled() && reapChild(false)) {
    }
  }

  @Override
  public OutputStream getOutputStream() {
    return input;
  }

  @Override
  public InputStream getInputStream() {
    return output;
  }

  @Override
  public InputStream getErrorStream() {
    return error;
  }

  @Override
  public int waitFor() throws InterruptedException {
    if (!hasExitValue() && Thread.interrupted())
      throw new InterruptedException();
    if (Threads.areEnabled())
      waitForReaper();
    else
      waitForExit();
    return exitStatus;
  }

  @Override
  public int exitValue() {
    if (!hasExitValue())
      throw new IllegalThreadStateException("process hasn't exited");
    return exitStatus;
  }

  @Override
  public void destroy() {
    terminate(SIGTERM);
  }

  @Override
  public Process destroyForcibly() {
    terminate(SIGKILL);
    return this;
  }

  @Override
  public boolean supportsNormalTermination() {
    return true;
  }

  @Override
  public long pid() {
    return processId;
  }

  @Override
  public String toString() {
    return "Process[pid=" + processId +
        ", exitValue=" + (hasExitValue() ? String.valueOf(exitStatus) : "\"not exited\"") + "]";
  }

  @Override
  boolean hasExitValue() {
    if (exitStatus < 0)
      reapChildren();
    return exitStatus >= 0;
  }

  /** With threads it returns at once, since the reaper does the work. */
  void waitForExit() {
    while (!Threads.areEnabled() && exitStatus < 0 && reapChild(true)) {
    }
  }

  /** Transfers the pipe of the child's standard output to the caller. */
  FileDescriptor detachOutput() {
    output = new PipeInput(null);
    return outputPipe;
  }

  /** Returns true if a child had terminated. */
  private static boolean reapChild(boolean blocks) {
    int[] status = new int[1];
    int processId = waitForChild(ANY_CHILD, blocks, status);
    ChildProcess child = running.remove(processId);
    if (child != null) {
      child.exitStatus = status[0];
      child.closePipes();
    }
    return processId > 0;
  }

  /** It must follow any call of detachOutput. */
  @Requires("threads")
  static void startReaper(ChildProcess child) {
    ThreadLifecycle.startSystemThread("process reaper", child::reap);
  }

  private void reap() {
    int[] status = new int[1];
    waitForChild(processId, true, status);
    synchronized (exitLock) {
      exitStatus = status[0];
      exitLock.notifyAll();
    }
    closePipes();
  }

  @Requires("threads")
  private void waitForReaper() throws InterruptedException {
    synchronized (exitLock) {
      while (exitStatus < 0)
        exitLock.wait();
    }
  }

  private void closePipes() {
    closeQuietly(output::drainPipe, error::drainPipe);
    if (input instanceof PipeOutput pipe)
      closeQuietly(pipe::closePipe);
  }

  private void terminate(int signal) {
    // The ID of a reaped child may belong to another process.
    if (!hasExitValue())
      kill(processId, signal);
    closeQuietly(input, output, error);
  }

  private static void closeQuietly(Closeable... streams) {
    for (Closeable stream : streams)
      try {
        stream.close();
      } catch (IOException ignored) {
        // The descriptor is released even so, and no caller can throw a checked exception.
      }
  }

  /** Returns a child's ID and stores its exit status. The result is not positive if none ended. */
  @Symbol("mincc_java_wait_for_child")
  private static native int waitForChild(int awaitedId, boolean blocks, int[] status);

  @Symbol("mincc_java_kill") private static native void kill(int processId, int signal);
}
