package java.util.concurrent;

import java.util.function.Consumer;

/** Runs a future, and then passes it to an observer. */
final class ObservedTask<V> extends FutureTask<Void> {
  private final RunnableFuture<V> future;
  private final Consumer<Future<V>> observer;

  ObservedTask(RunnableFuture<V> future, Consumer<Future<V>> observer) {
    super(future, null);
    this.future = future;
    this.observer = observer;
  }

  @Override
  protected void done() {
    observer.accept(future);
  }
}
