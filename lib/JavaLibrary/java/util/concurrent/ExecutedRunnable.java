package java.util.concurrent;

import java.util.Objects;

/** A runnable as a fork/join task that nobody joins, so its exception counts as uncaught. */
final class ExecutedRunnable extends ForkJoinTask<Void> {
  final Runnable runnable;

  ExecutedRunnable(Runnable runnable) { this.runnable = Objects.requireNonNull(runnable); }

  public Void getRawResult() { return null; }

  protected void setRawResult(Void value) {}

  protected boolean exec() {
    Thread.interrupted();
    runnable.run();
    return true;
  }

  @Override
  boolean requiresWorker() {
    return true;
  }

  @Override
  void propagateException(Throwable exception) {
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, exception);
    } catch (Throwable ignored) {
      // The worker outlives a failing handler.
    }
  }
}
