package java.util.stream;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** An intermediate operation of a stream, with a state and any number of results. */
public interface Gatherer<T, A, R> {
  /** Receives the results. */
  @FunctionalInterface
  interface Downstream<T> {
    boolean push(T element);

    default boolean isRejecting() { return false; }
  }

  /** Processes an element, and returns false to receive no more. */
  @FunctionalInterface
  interface Integrator<A, T, R> {
    /** An integrator that returns false only if its downstream rejects elements. */
    @FunctionalInterface
    interface Greedy<A, T, R> extends Integrator<A, T, R> {}

    boolean integrate(A state, T element, Downstream<? super R> downstream);

    static <A, T, R> Integrator<A, T, R> of(Integrator<A, T, R> integrator) { return integrator; }

    static <A, T, R> Greedy<A, T, R> ofGreedy(Greedy<A, T, R> integrator) { return integrator; }
  }

  Integrator<A, T, R> integrator();

  default Supplier<A> initializer() { return defaultInitializer(); }

  default BinaryOperator<A> combiner() { return defaultCombiner(); }

  default BiConsumer<A, Downstream<? super R>> finisher() { return defaultFinisher(); }

  default<RR> Gatherer<T, ?, RR> andThen(Gatherer<? super R, ?, ? extends RR> next) {
    return SimpleGatherer.<T, RR>compose(this, Objects.requireNonNull(next));
  }

  // A lambda that captures nothing has one instance, so callers can compare these by identity.
  static <A> Supplier<A> defaultInitializer() { return () -> null; }

  static <A> BinaryOperator<A> defaultCombiner() {
    return (left, right) -> {
      throw new UnsupportedOperationException("This combiner cannot be used!");
    };
  }

  static <A, R> BiConsumer<A, Downstream<? super R>> defaultFinisher() {
    return (state, downstream) -> {};
  }

  static <T, R> Gatherer<T, Void, R> ofSequential(Integrator<Void, T, R> integrator) {
    return ofSequential(integrator, Gatherer.<Void, R>defaultFinisher());
  }

  static <T, R> Gatherer<T, Void, R>
  ofSequential(Integrator<Void, T, R> integrator,
               BiConsumer<Void, Downstream<? super R>> finisher) {
    return ofSequential(Gatherer.<Void>defaultInitializer(), integrator, finisher);
  }

  static <T, A, R> Gatherer<T, A, R> ofSequential(Supplier<A> initializer,
                                                  Integrator<A, T, R> integrator) {
    return ofSequential(initializer, integrator, Gatherer.<A, R>defaultFinisher());
  }

  static <T, A, R> Gatherer<T, A, R> ofSequential(Supplier<A> initializer,
                                                  Integrator<A, T, R> integrator,
                                                  BiConsumer<A, Downstream<? super R>> finisher) {
    return of(initializer, integrator, Gatherer.<A>defaultCombiner(), finisher);
  }

  static <T, R> Gatherer<T, Void, R> of(Integrator<Void, T, R> integrator) {
    return of(integrator, Gatherer.<Void, R>defaultFinisher());
  }

  static <T, R> Gatherer<T, Void, R> of(Integrator<Void, T, R> integrator,
                                        BiConsumer<Void, Downstream<? super R>> finisher) {
    return of(Gatherer.<Void>defaultInitializer(), integrator, (left, right) -> null, finisher);
  }

  static <T, A, R> Gatherer<T, A, R> of(Supplier<A> initializer, Integrator<A, T, R> integrator,
                                        BinaryOperator<A> combiner,
                                        BiConsumer<A, Downstream<? super R>> finisher) {
    return new SimpleGatherer<T, A, R>(Objects.requireNonNull(initializer, "initializer"),
                                       Objects.requireNonNull(integrator, "integrator"),
                                       Objects.requireNonNull(combiner, "combiner"),
                                       Objects.requireNonNull(finisher, "finisher"));
  }
}
