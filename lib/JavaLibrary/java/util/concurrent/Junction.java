package java.util.concurrent;

import java.util.Objects;
import java.util.concurrent.DependentStage.Trigger;
import java.util.concurrent.Transforms.Transform;
import mincc.Atomic;

/** Fires a stage when all of several futures are done, or when any of them is. */
final class Junction {
  private final class Input extends Dependent {
    Dependent fire() {
      if (Atomic.getAndAdd(remainingCount, -1) != 1)
        return null;
      if (!requiresAll)
        removeInputs();
      stage.input = requiresAll ? getFirstFailure() : input;
      return stage.fire();
    }

    boolean isObsolete() { return remainingCount <= 0; }
  }

  private final boolean requiresAll;
  private final CompletableFuture<?>[] sources;
  private final DependentStage stage;
  private volatile int remainingCount;

  private Junction(boolean requiresAll, CompletableFuture<?>[] sources, DependentStage stage) {
    this.requiresAll = requiresAll;
    this.sources = sources;
    this.stage = stage;
    Atomic.setRelease(remainingCount, requiresAll ? sources.length : 1);
  }

  /** Returns {@code target}, which the transform completes unless the input is an exception. */
  static <T> CompletableFuture<T> connect(boolean requiresAll, Executor executor,
                                          Transform transform, CompletableFuture<T> target,
                                          CompletableFuture<?>... sources) {
    for (CompletableFuture<?> source : sources)
      Objects.requireNonNull(source);
    Junction junction = new Junction(
        requiresAll, sources, new DependentStage(Trigger.RESULT, executor, transform, target));
    for (int i = 0; i < sources.length && junction.remainingCount > 0; i++)
      sources[i].addDependent(junction.new Input());
    if (!requiresAll && junction.remainingCount <= 0)
      junction.removeInputs();
    return target;
  }

  /** Without this, a source that never completes would accumulate dependents. */
  private void removeInputs() {
    for (CompletableFuture<?> source : sources)
      source.removeObsoleteDependents();
  }

  private Object getFirstFailure() {
    for (CompletableFuture<?> source : sources)
      if (Outcome.isFailure(source.getOutcome()))
        return source.getOutcome();
    return Outcome.NULL;
  }
}
