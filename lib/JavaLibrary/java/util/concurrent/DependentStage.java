package java.util.concurrent;

import java.util.concurrent.CompletableFuture.AsynchronousCompletionTask;
import java.util.concurrent.Transforms.Transform;
import java.util.function.BiFunction;

/** Completes a target future with a transform of its input, on an executor if it has one. */
final class DependentStage extends Dependent implements Runnable, AsynchronousCompletionTask {
  /** The inputs to which the transform applies. Any other passes straight to the target. */
  enum Trigger {
    RESULT,
    FAILURE,
    ANY;

    boolean matches(Object input) {
      return this == ANY || Outcome.isFailure(input) == (this == FAILURE);
    }
  }

  private final Trigger trigger;
  private final Executor executor;
  private final Transform transform;
  private final CompletableFuture<?> target;

  DependentStage(Trigger trigger, Executor executor, Transform transform,
                 CompletableFuture<?> target) {
    this.trigger = trigger;
    this.executor = executor;
    this.transform = transform;
    this.target = target;
  }

  static CompletionException wrap(Throwable exception) {
    return exception instanceof CompletionException wrapped
        ? wrapped
        : createWrapper(exception, CompletionException::new);
  }

  /** Tolerates a {@code cause} whose toString throws, which would leave a future incomplete. */
  static <E extends Exception> E createWrapper(Throwable cause,
                                               BiFunction<String, Throwable, E> constructor) {
    try {
      return constructor.apply(cause.toString(), cause);
    } catch (Throwable failure) {
      E wrapper = constructor.apply("", cause);
      wrapper.addSuppressed(failure);
      return wrapper;
    }
  }

  /** The outcome of a future that depends on one with {@code outcome}. */
  static Object propagate(Object outcome) {
    return Outcome.isFailure(outcome) ? new Outcome(wrap(Outcome.getException(outcome))) : outcome;
  }

  /** Returns the outcome of {@code target}, or null if another future will supply it. */
  static Object evaluate(Trigger trigger, Transform transform, Object input,
                         CompletableFuture<?> target) {
    try {
      return trigger.matches(input) ? transform.apply(input, target) : propagate(input);
    } catch (Throwable exception) {
      return new Outcome(wrap(exception));
    }
  }

  Dependent fire() {
    if (executor == null || !trigger.matches(input) || target.getOutcome() != null)
      return completeTarget();
    try {
      executor.execute(this);
      return null;
    } catch (Throwable rejection) {
      return complete(target, new Outcome(wrap(rejection)));
    }
  }

  public void run() {
    Dependent top = completeTarget();
    if (top != null)
      fireAll(top, top.input);
  }

  private Dependent completeTarget() {
    Object outcome =
        target.getOutcome() == null ? evaluate(trigger, transform, input, target) : null;
    return outcome == null ? null : complete(target, outcome);
  }
}
