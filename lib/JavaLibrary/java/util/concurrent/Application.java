package java.util.concurrent;

import java.util.function.Function;

/** The stage of thenApply, the most frequent one. It is half the size of a DependentStage. */
final class Application<T> extends Dependent {
  private final Function<T, ?> function;
  private final CompletableFuture<?> target;

  Application(Function<T, ?> function, CompletableFuture<?> target) {
    this.function = function;
    this.target = target;
  }

  static <T> Object evaluate(Function<T, ?> function, Object input) {
    if (Outcome.isFailure(input))
      return DependentStage.propagate(input);
    try {
      return Outcome.encode(function.apply(Outcome.<T>getValue(input)));
    } catch (Throwable exception) {
      return new Outcome(DependentStage.wrap(exception));
    }
  }

  Dependent fire() {
    return target.getOutcome() == null ? complete(target, evaluate(function, input)) : null;
  }
}
