package java.lang;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import mincc.ThreadLifecycle;

/** A running or terminated process, and its standard streams. */
public abstract class Process {
  private static final long MIN_POLL_NANOS = 100_000, MAX_POLL_NANOS = 10_000_000;

  private BufferedReader inputReader, errorReader;
  private BufferedWriter outputWriter;
  private Charset inputCharset, errorCharset, outputCharset;

  public Process() {}

  public abstract OutputStream getOutputStream();

  public abstract InputStream getInputStream();

  public abstract InputStream getErrorStream();

  public abstract int waitFor() throws InterruptedException;

  public abstract int exitValue();

  public abstract void destroy();

  public final BufferedReader inputReader() { return inputReader(Charset.defaultCharset()); }

  public final synchronized BufferedReader inputReader(Charset charset) {
    inputCharset = checkCharset(charset, inputCharset, "BufferedReader");
    if (inputReader == null)
      inputReader = new BufferedReader(new InputStreamReader(getInputStream(), charset));
    return inputReader;
  }

  public final BufferedReader errorReader() { return errorReader(Charset.defaultCharset()); }

  public final synchronized BufferedReader errorReader(Charset charset) {
    errorCharset = checkCharset(charset, errorCharset, "BufferedReader");
    if (errorReader == null)
      errorReader = new BufferedReader(new InputStreamReader(getErrorStream(), charset));
    return errorReader;
  }

  public final BufferedWriter outputWriter() { return outputWriter(Charset.defaultCharset()); }

  public final synchronized BufferedWriter outputWriter(Charset charset) {
    outputCharset = checkCharset(charset, outputCharset, "BufferedWriter");
    if (outputWriter == null)
      outputWriter = new BufferedWriter(new OutputStreamWriter(getOutputStream(), charset));
    return outputWriter;
  }

  public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
    long timeoutNanos = Objects.requireNonNull(unit, "unit").toNanos(timeout);
    long start = System.nanoTime();
    for (long interval = MIN_POLL_NANOS; !hasExitValue();
         interval = Math.min(2 * interval, MAX_POLL_NANOS)) {
      long elapsed = System.nanoTime() - start;
      if (elapsed >= timeoutNanos)
        return false;
      TimeUnit.NANOSECONDS.sleep(Math.min(interval, timeoutNanos - elapsed));
    }
    return true;
  }

  public boolean waitFor(Duration duration) throws InterruptedException {
    Objects.requireNonNull(duration, "duration");
    return waitFor(TimeUnit.NANOSECONDS.convert(duration), TimeUnit.NANOSECONDS);
  }

  public CompletableFuture<Process> onExit() {
    CompletableFuture<Process> future = new CompletableFuture<>();
    ThreadLifecycle.startSystemThread("process waiter", () -> completeOnExit(future));
    return future;
  }

  public boolean isAlive() { return !hasExitValue(); }

  public Process destroyForcibly() {
    destroy();
    return this;
  }

  public boolean supportsNormalTermination() {
    throw createUnsupportedError("supportsNormalTermination");
  }

  public long pid() { throw createUnsupportedError("toHandle"); }

  boolean hasExitValue() {
    try {
      exitValue();
      return true;
    } catch (IllegalThreadStateException stillRunning) {
      return false;
    }
  }

  private void completeOnExit(CompletableFuture<Process> future) {
    while (!future.isDone()) {
      try {
        waitFor();
        future.complete(this);
      } catch (InterruptedException ignored) {
        // Only the end of the process completes the future.
      } catch (RuntimeException | Error failure) {
        future.completeExceptionally(failure);
      }
    }
  }

  private UnsupportedOperationException createUnsupportedError(String method) {
    return new UnsupportedOperationException(getClass() + "." + method + "() not supported");
  }

  private static Charset checkCharset(Charset charset, Charset previous, String className) {
    Objects.requireNonNull(charset, "charset");
    if (previous != null && !previous.equals(charset))
      throw new IllegalStateException(className + " was created with charset: " + previous);
    return charset;
  }
}
