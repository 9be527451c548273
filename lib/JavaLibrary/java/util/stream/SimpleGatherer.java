package java.util.stream;

import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** A gatherer made of four functions. */
record SimpleGatherer<T, A, R>(Supplier<A> initializer, Gatherer.Integrator<A, T, R> integrator,
                               BinaryOperator<A> combiner,
                               BiConsumer<A, Gatherer.Downstream<? super R>> finisher)
    implements Gatherer<T, A, R> {
  static <T, R> Gatherer<T, ?, R> compose(Gatherer<?, ?, ?> first, Gatherer<?, ?, ?> second) {
    return Gatherer.<T, Composition, R>ofSequential(
        ()
            -> new Composition(first, second),
        (state, element, downstream)
            -> state.integrate(element, downstream),
        (state, downstream) -> state.finish(downstream));
  }

  /** The state of two gatherers in sequence, and the downstream of the first. */
  private static final class Composition implements Gatherer.Downstream<Object> {
    private final Gatherer<Object, Object, Object> first;
    private final Gatherer<Object, Object, Object> second;
    private final Object firstState;
    private final Object secondState;
    private Gatherer.Downstream<Object> downstream;
    private boolean isRejecting;

    Composition(Gatherer<?, ?, ?> first, Gatherer<?, ?, ?> second) {
      this.first = (Gatherer<Object, Object, Object>)first;
      this.second = (Gatherer<Object, Object, Object>)second;
      firstState = first.initializer().get();
      secondState = second.initializer().get();
    }

    boolean integrate(Object element, Gatherer.Downstream<?> target) {
      downstream = (Gatherer.Downstream<Object>)target;
      return first.integrator().integrate(firstState, element, this) && !isRejecting;
    }

    void finish(Gatherer.Downstream<?> target) {
      downstream = (Gatherer.Downstream<Object>)target;
      first.finisher().accept(firstState, this);
      second.finisher().accept(secondState, downstream);
    }

    public boolean push(Object element) {
      isRejecting = isRejecting || !second.integrator().integrate(secondState, element, downstream);
      return !isRejecting;
    }

    public boolean isRejecting() { return isRejecting; }
  }
}
