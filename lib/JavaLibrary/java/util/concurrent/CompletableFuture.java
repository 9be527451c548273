package java.util.concurrent;

import static java.util.concurrent.Transforms.*;

import java.util.Objects;
import java.util.concurrent.DependentStage.Trigger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import mincc.Atomic;
import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;
import mincc.concurrent.Parking;

/**
 * A future that is completed explicitly, and then runs its dependent stages. One field holds first
 * the stack of dependents and then the outcome, so a single compare-and-set completes the future
 * and takes all its dependents.
 */
public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
  public interface AsynchronousCompletionTask {}

  /** A thread in get or join. */
  private final class Waiter extends Dependent implements ForkJoinPool.ManagedBlocker {
    private final CompletionSignal signal = new CompletionSignal();
    private final long timeout;
    volatile boolean hasReturned;

    Waiter(long timeout) { this.timeout = timeout; }

    Dependent fire() {
      signal.set();
      return null;
    }

    boolean isObsolete() { return hasReturned; }

    public boolean isReleasable() { return getOutcome() != null; }

    public boolean block() throws InterruptedException {
      signal.await(timeout);
      return true;
    }
  }

  /** Null or the top {@link Dependent} until the future is done, and then its {@link Outcome}. */
  private volatile Object state;

  public CompletableFuture() {}

  /** Null until the future is done. */
  final Object getOutcome() {
    Object current = state;
    return current instanceof Dependent ? null : current;
  }

  /** Completes a future that no other thread can reach yet. */
  final CompletableFuture<T> initialize(Object outcome) {
    Atomic.setRelease(state, outcome);
    return this;
  }

  /**
   * Completes the future unless it is done, and returns the dependents that the caller must fire.
   */
  final Dependent exchangeOutcome(Object outcome) {
    while (true) {
      Object old = state;
      if (!isPending(old))
        return null;
      if (Atomic.compareAndSet(state, old, outcome))
        return (Dependent)old;
    }
  }

  private static boolean isPending(Object state) {
    return state == null || state instanceof Dependent;
  }

  final boolean tryComplete(Object outcome) {
    for (Object old; isPending(old = state);)
      if (Atomic.compareAndSet(state, old, outcome)) {
        Dependent.fireAll((Dependent)old, outcome);
        return true;
      }
    return false;
  }

  /** Returns false if the future is done. */
  final boolean tryPush(Dependent dependent) {
    for (Object old; isPending(old = state);) {
      dependent.next = (Dependent)old;
      if (Atomic.compareAndSet(state, old, dependent))
        return true;
    }
    return false;
  }

  /** Pushes {@code dependent}, or fires it if the future is done. */
  final void addDependent(Dependent dependent) {
    if (tryPush(dependent))
      return;
    dependent.next = null;
    Dependent.fireAll(dependent, state);
  }

  /** A concurrent traversal is safe, because a link only ever skips obsolete dependents. */
  final void removeObsoleteDependents() {
    while (state instanceof Dependent top) {
      if (!top.isObsolete()) {
        top.unlinkObsoleteSuccessors();
        return;
      }
      Atomic.compareAndSet(state, top, top.next);
    }
  }

  private <U> CompletableFuture<U> then(Trigger trigger, Executor executor, Transform transform) {
    CompletableFuture<U> target = newIncompleteFuture();
    Object input = getOutcome();
    if (input == null || executor != null) {
      addDependent(new DependentStage(trigger, executor, transform, target));
    } else {
      Object outcome = DependentStage.evaluate(trigger, transform, input, target);
      if (outcome != null)
        target.initialize(outcome);
    }
    return target;
  }

  private <U, V> CompletableFuture<V>
  combine(CompletionStage<? extends U> other, Executor executor,
          BiFunction<? super T, ? super U, ? extends V> function) {
    CompletableFuture<?> second = other.toCompletableFuture();
    return afterBoth(second, executor, combining(this, second, function));
  }

  private <V> CompletableFuture<V> afterBoth(CompletableFuture<?> other, Executor executor,
                                             Transform transform) {
    if (other.getOutcome() != null && !Outcome.isFailure(other.getOutcome()))
      return then(Trigger.RESULT, executor, transform);
    return Junction.connect(true, executor, transform, newIncompleteFuture(), this, other);
  }

  private <V> CompletableFuture<V> afterEither(CompletionStage<?> other, Executor executor,
                                               Transform transform) {
    CompletableFuture<?> second = Objects.requireNonNull(other.toCompletableFuture());
    return Junction.connect(false, executor, transform, newIncompleteFuture(), this, second);
  }

  public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
    if (futures.length == 0)
      return completedFuture(null);
    return Junction.connect(
        true, null, (input, target) -> Outcome.NULL, new CompletableFuture<>(), futures.clone());
  }

  public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
    return Junction.connect(false, null, relaying(), new CompletableFuture<>(), futures.clone());
  }

  public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier) {
    return supplyAsync(supplier, ForkJoinPool.getAsyncCommonPool());
  }

  public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier, Executor executor) {
    return new CompletableFuture<U>().start(supplying(supplier), executor);
  }

  public static CompletableFuture<Void> runAsync(Runnable runnable) {
    return runAsync(runnable, ForkJoinPool.getAsyncCommonPool());
  }

  public static CompletableFuture<Void> runAsync(Runnable runnable, Executor executor) {
    return new CompletableFuture<Void>().start(running(runnable), executor);
  }

  public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier) {
    return completeAsync(supplier, defaultExecutor());
  }

  public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) {
    return start(supplying(supplier), executor);
  }

  private CompletableFuture<T> start(Transform transform, Executor executor) {
    executor.execute(new DependentStage(Trigger.ANY, executor, transform, this));
    return this;
  }

  public static <U> CompletableFuture<U> completedFuture(U value) {
    return new CompletableFuture<U>().initialize(Outcome.encode(value));
  }

  public static <U> CompletionStage<U> completedStage(U value) {
    return new MinimalStage<U>().initialize(Outcome.encode(value));
  }

  public static <U> CompletableFuture<U> failedFuture(Throwable exception) {
    return new CompletableFuture<U>().initialize(new Outcome(Objects.requireNonNull(exception)));
  }

  public static <U> CompletionStage<U> failedStage(Throwable exception) {
    return new MinimalStage<U>().initialize(new Outcome(Objects.requireNonNull(exception)));
  }

  public boolean complete(T value) { return tryComplete(Outcome.encode(value)); }

  public boolean completeExceptionally(Throwable exception) {
    return tryComplete(new Outcome(Objects.requireNonNull(exception)));
  }

  public boolean cancel(boolean mayInterruptIfRunning) {
    return (getOutcome() == null && tryComplete(new Outcome(new CancellationException()))) ||
        isCancelled();
  }

  public void obtrudeValue(T value) { obtrude(Outcome.encode(value)); }

  public void obtrudeException(Throwable exception) {
    obtrude(new Outcome(Objects.requireNonNull(exception)));
  }

  private void obtrude(Object outcome) {
    if (!tryComplete(outcome))
      state = outcome;
  }

  public boolean isDone() { return getOutcome() != null; }

  public boolean isCancelled() {
    return Outcome.getException(state) instanceof CancellationException;
  }

  public boolean isCompletedExceptionally() { return Outcome.isFailure(state); }

  public State state() {
    Object outcome = getOutcome();
    return outcome == null                                           ? State.RUNNING
    : !Outcome.isFailure(outcome)                                    ? State.SUCCESS
    : Outcome.getException(outcome) instanceof CancellationException ? State.CANCELLED
                                                                     : State.FAILED;
  }

  /** Returns the outcome, or null after {@code timeout} nanoseconds. */
  @OutOfLine
  private Object await(long timeout) throws InterruptedException {
    if (getOutcome() != null)
      return state;
    Parking.checkNotInterrupted();
    Waiter waiter = new Waiter(timeout);
    if (timeout == 0 || !tryPush(waiter))
      return getOutcome();
    try {
      if (Threads.areEnabled())
        blockManaged(waiter, timeout);
      else
        waiter.block();
    } finally {
      waiter.hasReturned = true;
      removeObsoleteDependents();
    }
    return getOutcome();
  }

  /** A worker first runs the asynchronous stages in its own queue, since it may wait for those. */
  @Requires("threads")
  private void blockManaged(Waiter waiter, long timeout) throws InterruptedException {
    WorkQueue worker = timeout < 0 ? WorkQueue.getCurrentWorker() : null;
    while (worker != null && !waiter.isReleasable() &&
           worker.peekBase() instanceof ExecutedRunnable task &&
           task.runnable instanceof AsynchronousCompletionTask)
      if (worker.trySteal(task))
        task.execute();
    ForkJoinPool.managedBlock(waiter);
  }

  public T get() throws InterruptedException, ExecutionException {
    return reportToGet(await(Threads.NO_TIMEOUT));
  }

  public T get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    Object outcome = await(Parking.toTimeout(timeout, unit));
    if (outcome == null)
      throw new TimeoutException();
    return reportToGet(outcome);
  }

  private T reportToGet(Object outcome) throws ExecutionException {
    if (Outcome.isFailure(outcome))
      throw DependentStage.createWrapper(unwrap(checkNotCancelled(outcome, "get")),
                                         ExecutionException::new);
    return Outcome.getValue(outcome);
  }

  /** Returns the exception of {@code outcome}. */
  private static Throwable checkNotCancelled(Object outcome, String methodName) {
    Throwable exception = Outcome.getException(outcome);
    if (exception instanceof CancellationException)
      throw(CancellationException) new CancellationException(methodName).initCause(exception);
    return exception;
  }

  private static Throwable unwrap(Throwable exception) {
    return exception instanceof CompletionException && exception.getCause() != null
        ? exception.getCause()
        : exception;
  }

  public T join() {
    Object outcome = getOutcome();
    return reportToJoin(outcome != null ? outcome : awaitUninterruptibly(), "join");
  }

  @OutOfLine
  private Object awaitUninterruptibly() {
    boolean wasInterrupted = false;
    Object outcome = null;
    while (outcome == null) {
      try {
        outcome = await(Threads.NO_TIMEOUT);
      } catch (InterruptedException interruption) {
        wasInterrupted = true;
      }
    }
    if (wasInterrupted)
      Thread.currentThread().interrupt();
    return outcome;
  }

  public T getNow(T valueIfAbsent) {
    Object outcome = getOutcome();
    return outcome == null ? valueIfAbsent : reportToJoin(outcome, "getNow");
  }

  private T reportToJoin(Object outcome, String methodName) {
    if (Outcome.isFailure(outcome))
      throw DependentStage.wrap(checkNotCancelled(outcome, methodName));
    return Outcome.getValue(outcome);
  }

  public T resultNow() {
    Object outcome = getOutcome();
    if (outcome == null || Outcome.isFailure(outcome))
      throw new IllegalStateException();
    return Outcome.getValue(outcome);
  }

  public Throwable exceptionNow() {
    Throwable exception = Outcome.getException(state);
    if (exception == null || exception instanceof CancellationException)
      throw new IllegalStateException();
    return unwrap(exception);
  }

  public int getNumberOfDependents() { return countDependents(); }

  private int countDependents() {
    int count = 0;
    for (Dependent dependent = state instanceof Dependent top ? top : null; dependent != null;
         dependent = dependent.next)
      count++;
    return count;
  }

  @Override
  public String toString() {
    int count = countDependents();
    Object outcome = getOutcome();
    String status = outcome == null
                        ? "Not completed" + (count == 0 ? "" : ", " + count + " dependents")
                    : Outcome.isFailure(outcome)
                        ? "Completed exceptionally: " + describe(Outcome.getException(outcome))
                        : "Completed normally";
    return super.toString() + "[" + status + "]";
  }

  private static String describe(Throwable exception) {
    return DependentStage.createWrapper(exception, Exception::new).getMessage();
  }

  public <U> CompletableFuture<U> newIncompleteFuture() { return new CompletableFuture<>(); }

  public Executor defaultExecutor() { return ForkJoinPool.getAsyncCommonPool(); }

  public CompletableFuture<T> toCompletableFuture() { return this; }

  public CompletableFuture<T> copy() { return relayTo(newIncompleteFuture()); }

  public CompletionStage<T> minimalCompletionStage() { return relayTo(new MinimalStage<>()); }

  /** Completes {@code target} when this future is done, with the same result or exception. */
  final <U> CompletableFuture<U> relayTo(CompletableFuture<U> target) {
    addDependent(new DependentStage(Trigger.RESULT, null, relaying(), target));
    return target;
  }

  public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) {
    return runOnTimeout(() -> completeExceptionally(new TimeoutException()), timeout, unit);
  }

  public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) {
    return runOnTimeout(() -> complete(value), timeout, unit);
  }

  private CompletableFuture<T> runOnTimeout(Runnable action, long timeout, TimeUnit unit) {
    Objects.requireNonNull(unit);
    if (getOutcome() == null) {
      Future<?> timer = ForkJoinPool.commonPool().getScheduler().runAfter(action, timeout, unit);
      whenComplete((value, exception) -> timer.cancel(false));
    }
    return this;
  }

  public static Executor delayedExecutor(long delay, TimeUnit unit) {
    return delayedExecutor(delay, unit, ForkJoinPool.getAsyncCommonPool());
  }

  public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
    Objects.requireNonNull(unit);
    Objects.requireNonNull(executor);
    return task
        -> ForkJoinPool.commonPool().getScheduler().runAfter(
            () -> executor.execute(task), delay, unit);
  }

  public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> function) {
    Objects.requireNonNull(function);
    CompletableFuture<U> target = newIncompleteFuture();
    Object input = getOutcome();
    if (input != null)
      return target.initialize(Application.evaluate(function, input));
    addDependent(new Application<>(function, target));
    return target;
  }

  public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function) {
    return then(Trigger.RESULT, defaultExecutor(), applying(function));
  }

  public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function,
                                                 Executor executor) {
    return then(Trigger.RESULT, Objects.requireNonNull(executor), applying(function));
  }

  public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
    return then(Trigger.RESULT, null, accepting(action));
  }

  public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) {
    return then(Trigger.RESULT, defaultExecutor(), accepting(action));
  }

  public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) {
    return then(Trigger.RESULT, Objects.requireNonNull(executor), accepting(action));
  }

  public CompletableFuture<Void> thenRun(Runnable action) {
    return then(Trigger.RESULT, null, running(action));
  }

  public CompletableFuture<Void> thenRunAsync(Runnable action) {
    return then(Trigger.RESULT, defaultExecutor(), running(action));
  }

  public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) {
    return then(Trigger.RESULT, Objects.requireNonNull(executor), running(action));
  }

  public <U, V> CompletableFuture<V>
  thenCombine(CompletionStage<? extends U> other,
              BiFunction<? super T, ? super U, ? extends V> function) {
    return combine(other, null, function);
  }

  public <U, V> CompletableFuture<V>
  thenCombineAsync(CompletionStage<? extends U> other,
                   BiFunction<? super T, ? super U, ? extends V> function) {
    return combine(other, defaultExecutor(), function);
  }

  public <U, V> CompletableFuture<V>
  thenCombineAsync(CompletionStage<? extends U> other,
                   BiFunction<? super T, ? super U, ? extends V> function, Executor executor) {
    return combine(other, Objects.requireNonNull(executor), function);
  }

  public <U> CompletableFuture<Void> thenAcceptBoth(CompletionStage<? extends U> other,
                                                    BiConsumer<? super T, ? super U> action) {
    return combine(other, null, returningNull(action));
  }

  public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other,
                                                         BiConsumer<? super T, ? super U> action) {
    return combine(other, defaultExecutor(), returningNull(action));
  }

  public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other,
                                                         BiConsumer<? super T, ? super U> action,
                                                         Executor executor) {
    return combine(other, Objects.requireNonNull(executor), returningNull(action));
  }

  public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) {
    return afterBoth(other.toCompletableFuture(), null, running(action));
  }

  public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) {
    return afterBoth(other.toCompletableFuture(), defaultExecutor(), running(action));
  }

  public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action,
                                                   Executor executor) {
    return afterBoth(other.toCompletableFuture(), Objects.requireNonNull(executor),
                     running(action));
  }

  public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other,
                                                Function<? super T, U> function) {
    return afterEither(other, null, applying(function));
  }

  public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other,
                                                     Function<? super T, U> function) {
    return afterEither(other, defaultExecutor(), applying(function));
  }

  public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other,
                                                     Function<? super T, U> function,
                                                     Executor executor) {
    return afterEither(other, Objects.requireNonNull(executor), applying(function));
  }

  public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other,
                                              Consumer<? super T> action) {
    return afterEither(other, null, accepting(action));
  }

  public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other,
                                                   Consumer<? super T> action) {
    return afterEither(other, defaultExecutor(), accepting(action));
  }

  public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other,
                                                   Consumer<? super T> action, Executor executor) {
    return afterEither(other, Objects.requireNonNull(executor), accepting(action));
  }

  public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) {
    return afterEither(other, null, running(action));
  }

  public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action) {
    return afterEither(other, defaultExecutor(), running(action));
  }

  public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action,
                                                     Executor executor) {
    return afterEither(other, Objects.requireNonNull(executor), running(action));
  }

  public <U> CompletableFuture<U>
  thenCompose(Function<? super T, ? extends CompletionStage<U>> function) {
    return then(Trigger.RESULT, null, composing(function));
  }

  public <U> CompletableFuture<U>
  thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function) {
    return then(Trigger.RESULT, defaultExecutor(), composing(function));
  }

  public <U> CompletableFuture<U>
  thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function, Executor executor) {
    return then(Trigger.RESULT, Objects.requireNonNull(executor), composing(function));
  }

  public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> function) {
    return then(Trigger.ANY, null, handling(function));
  }

  public <U> CompletableFuture<U>
  handleAsync(BiFunction<? super T, Throwable, ? extends U> function) {
    return then(Trigger.ANY, defaultExecutor(), handling(function));
  }

  public <U> CompletableFuture<U>
  handleAsync(BiFunction<? super T, Throwable, ? extends U> function, Executor executor) {
    return then(Trigger.ANY, Objects.requireNonNull(executor), handling(function));
  }

  public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
    return then(Trigger.ANY, null, observing(action));
  }

  public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) {
    return then(Trigger.ANY, defaultExecutor(), observing(action));
  }

  public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action,
                                                Executor executor) {
    return then(Trigger.ANY, Objects.requireNonNull(executor), observing(action));
  }

  public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> function) {
    return then(Trigger.ANY, null, recovering(function));
  }

  public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function) {
    return then(Trigger.ANY, defaultExecutor(), recovering(function));
  }

  public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function,
                                                 Executor executor) {
    return then(Trigger.ANY, Objects.requireNonNull(executor), recovering(function));
  }

  public CompletableFuture<T>
  exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> function) {
    return then(Trigger.FAILURE, null, composingOnFailure(function));
  }

  public CompletableFuture<T>
  exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> function) {
    return then(Trigger.FAILURE, defaultExecutor(), composingOnFailure(function));
  }

  public CompletableFuture<T>
  exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> function,
                            Executor executor) {
    return then(Trigger.FAILURE, Objects.requireNonNull(executor), composingOnFailure(function));
  }
}
