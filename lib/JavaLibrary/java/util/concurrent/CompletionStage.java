package java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** A step of an asynchronous computation, to which further steps can be attached. */
public interface CompletionStage<T> {
  <U> CompletionStage<U> thenApply(Function<? super T, ? extends U> function);

  <U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> function);

  <U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> function,
                                        Executor executor);

  CompletionStage<Void> thenAccept(Consumer<? super T> action);

  CompletionStage<Void> thenAcceptAsync(Consumer<? super T> action);

  CompletionStage<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor);

  CompletionStage<Void> thenRun(Runnable action);

  CompletionStage<Void> thenRunAsync(Runnable action);

  CompletionStage<Void> thenRunAsync(Runnable action, Executor executor);

  <U, V> CompletionStage<V> thenCombine(CompletionStage<? extends U> other,
                                        BiFunction<? super T, ? super U, ? extends V> function);

  <U, V> CompletionStage<V>
  thenCombineAsync(CompletionStage<? extends U> other,
                   BiFunction<? super T, ? super U, ? extends V> function);

  <U, V> CompletionStage<V> thenCombineAsync(CompletionStage<? extends U> other,
                                             BiFunction<? super T, ? super U, ? extends V> function,
                                             Executor executor);

  <U> CompletionStage<Void> thenAcceptBoth(CompletionStage<? extends U> other,
                                           BiConsumer<? super T, ? super U> action);

  <U> CompletionStage<Void> thenAcceptBothAsync(CompletionStage<? extends U> other,
                                                BiConsumer<? super T, ? super U> action);

  <U> CompletionStage<Void> thenAcceptBothAsync(CompletionStage<? extends U> other,
                                                BiConsumer<? super T, ? super U> action,
                                                Executor executor);

  CompletionStage<Void> runAfterBoth(CompletionStage<?> other, Runnable action);

  CompletionStage<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action);

  CompletionStage<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action,
                                          Executor executor);

  <U> CompletionStage<U> applyToEither(CompletionStage<? extends T> other,
                                       Function<? super T, U> function);

  <U> CompletionStage<U> applyToEitherAsync(CompletionStage<? extends T> other,
                                            Function<? super T, U> function);

  <U> CompletionStage<U> applyToEitherAsync(CompletionStage<? extends T> other,
                                            Function<? super T, U> function, Executor executor);

  CompletionStage<Void> acceptEither(CompletionStage<? extends T> other,
                                     Consumer<? super T> action);

  CompletionStage<Void> acceptEitherAsync(CompletionStage<? extends T> other,
                                          Consumer<? super T> action);

  CompletionStage<Void> acceptEitherAsync(CompletionStage<? extends T> other,
                                          Consumer<? super T> action, Executor executor);

  CompletionStage<Void> runAfterEither(CompletionStage<?> other, Runnable action);

  CompletionStage<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action);

  CompletionStage<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action,
                                            Executor executor);

  <U> CompletionStage<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> function);

  <U> CompletionStage<U>
  thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function);

  <U> CompletionStage<U>
  thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function, Executor executor);

  <U> CompletionStage<U> handle(BiFunction<? super T, Throwable, ? extends U> function);

  <U> CompletionStage<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function);

  <U> CompletionStage<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function,
                                     Executor executor);

  CompletionStage<T> whenComplete(BiConsumer<? super T, ? super Throwable> action);

  CompletionStage<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action);

  CompletionStage<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action,
                                       Executor executor);

  CompletionStage<T> exceptionally(Function<Throwable, ? extends T> function);

  default CompletionStage<T> exceptionallyAsync(Function<Throwable, ? extends T> function) {
    return exceptionallyCompose(
        exception -> this.<T>handleAsync((value, cause) -> function.apply(cause)));
  }

  default CompletionStage<T> exceptionallyAsync(Function<Throwable, ? extends T> function,
                                                Executor executor) {
    return exceptionallyCompose(
        exception -> this.<T>handleAsync((value, cause) -> function.apply(cause), executor));
  }

  default CompletionStage<T>
  exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> function) {
    return this
        .<CompletionStage<T>>handle(
            (value, exception) -> exception == null ? this : function.apply(exception))
        .thenCompose(stage -> stage);
  }

  default CompletionStage<T>
  exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> function) {
    return exceptionallyCompose(
        exception
        -> this.<CompletionStage<T>>handleAsync((value, cause) -> function.apply(cause))
               .thenCompose(stage -> stage));
  }

  default CompletionStage<T>
  exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> function,
                            Executor executor) {
    return exceptionallyCompose(
        exception
        -> this.<CompletionStage<T>>handleAsync((value, cause) -> function.apply(cause), executor)
               .thenCompose(stage -> stage));
  }

  CompletableFuture<T> toCompletableFuture();
}
