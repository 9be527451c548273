package java.util.concurrent;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.Outcome.encode;
import static java.util.concurrent.Outcome.getException;
import static java.util.concurrent.Outcome.isFailure;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Adapts the functions that a {@link CompletableFuture} takes to functions of {@link Outcome}s. */
final class Transforms {
  interface Transform {
    /** Returns the outcome of {@code target}, or null if another future will supply it. */
    Object apply(Object input, CompletableFuture<?> target) throws Throwable;
  }

  private Transforms() {}

  static Transform relaying() { return (input, target) -> input; }

  static Transform supplying(Supplier<?> supplier) {
    requireNonNull(supplier);
    return (input, target) -> encode(supplier.get());
  }

  static <T> Transform applying(Function<T, ?> function) {
    requireNonNull(function);
    return (input, target) -> encode(function.apply(Outcome.<T>getValue(input)));
  }

  static <T> Transform accepting(Consumer<T> action) {
    requireNonNull(action);
    return (input, target) -> {
      action.accept(Outcome.<T>getValue(input));
      return Outcome.NULL;
    };
  }

  static Transform running(Runnable action) {
    requireNonNull(action);
    return (input, target) -> {
      action.run();
      return Outcome.NULL;
    };
  }

  static <T, U> Transform combining(CompletableFuture<?> first, CompletableFuture<?> second,
                                    BiFunction<T, U, ?> function) {
    requireNonNull(function);
    return (input, target) -> {
      T firstValue = Outcome.getValue(first.getOutcome());
      return encode(function.apply(firstValue, Outcome.<U>getValue(second.getOutcome())));
    };
  }

  static <T, U> BiFunction<T, U, Void> returningNull(BiConsumer<T, U> action) {
    requireNonNull(action);
    return (first, second) -> {
      action.accept(first, second);
      return null;
    };
  }

  static <T> Transform handling(BiFunction<T, Throwable, ?> function) {
    requireNonNull(function);
    return (input, target) -> {
      return encode(function.apply(Outcome.<T>getValue(input), getException(input)));
    };
  }

  static <T> Transform observing(BiConsumer<T, ? super Throwable> action) {
    requireNonNull(action);
    return (input, target) -> {
      Throwable original = getException(input);
      try {
        action.accept(Outcome.<T>getValue(input), original);
      } catch (Throwable exception) {
        if (original == null)
          throw exception;
        if (original != exception)
          original.addSuppressed(exception);
      }
      return DependentStage.propagate(input);
    };
  }

  static Transform recovering(Function<Throwable, ?> function) {
    requireNonNull(function);
    return (input,
            target) -> isFailure(input) ? encode(function.apply(getException(input))) : input;
  }

  static <T> Transform composing(Function<T, ? extends CompletionStage<?>> function) {
    requireNonNull(function);
    return (input, target) -> forward(function.apply(Outcome.<T>getValue(input)), target);
  }

  static Transform composingOnFailure(Function<Throwable, ? extends CompletionStage<?>> function) {
    requireNonNull(function);
    return (input, target) -> forward(function.apply(getException(input)), target);
  }

  private static Object forward(CompletionStage<?> stage, CompletableFuture<?> target) {
    CompletableFuture<?> source = stage.toCompletableFuture();
    if (source.getOutcome() != null)
      return DependentStage.propagate(source.getOutcome());
    source.relayTo(target);
    return null;
  }
}
