package java.util.concurrent;

import java.util.function.Supplier;

/** A future that supports only the methods of {@link CompletionStage}. */
final class MinimalStage<T> extends CompletableFuture<T> {
  public <U> CompletableFuture<U> newIncompleteFuture() { return new MinimalStage<>(); }

  public CompletableFuture<T> toCompletableFuture() { return relayTo(new CompletableFuture<>()); }

  public T get() { throw new UnsupportedOperationException(); }

  public T get(long timeout, TimeUnit unit) { throw new UnsupportedOperationException(); }

  public T getNow(T valueIfAbsent) { throw new UnsupportedOperationException(); }

  public T join() { throw new UnsupportedOperationException(); }

  public T resultNow() { throw new UnsupportedOperationException(); }

  public Throwable exceptionNow() { throw new UnsupportedOperationException(); }

  public boolean complete(T value) { throw new UnsupportedOperationException(); }

  public boolean completeExceptionally(Throwable exception) {
    throw new UnsupportedOperationException();
  }

  public boolean cancel(boolean mayInterruptIfRunning) {
    throw new UnsupportedOperationException();
  }

  public void obtrudeValue(T value) { throw new UnsupportedOperationException(); }

  public void obtrudeException(Throwable exception) { throw new UnsupportedOperationException(); }

  public boolean isDone() { throw new UnsupportedOperationException(); }

  public boolean isCancelled() { throw new UnsupportedOperationException(); }

  public boolean isCompletedExceptionally() { throw new UnsupportedOperationException(); }

  public State state() { throw new UnsupportedOperationException(); }

  public int getNumberOfDependents() { throw new UnsupportedOperationException(); }

  public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) {
    throw new UnsupportedOperationException();
  }

  public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) {
    throw new UnsupportedOperationException();
  }

  public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) {
    throw new UnsupportedOperationException();
  }
}
