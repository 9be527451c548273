package java.util.stream;

import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** A mutable reduction of a stream's elements to a result. */
public interface Collector<T, A, R> {
  /** The properties that a collector declares. */
  enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

  Supplier<A> supplier();

  BiConsumer<A, T> accumulator();

  BinaryOperator<A> combiner();

  Function<A, R> finisher();

  Set<Characteristics> characteristics();

  static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator,
                                      BinaryOperator<R> combiner,
                                      Characteristics... characteristics) {
    return new SimpleCollector<T, R, R>(
        Objects.requireNonNull(supplier), Objects.requireNonNull(accumulator),
        Objects.requireNonNull(combiner), null, SimpleCollector.toMask(characteristics));
  }

  static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator,
                                         BinaryOperator<A> combiner, Function<A, R> finisher,
                                         Characteristics... characteristics) {
    return new SimpleCollector<T, A, R>(
        Objects.requireNonNull(supplier), Objects.requireNonNull(accumulator),
        Objects.requireNonNull(combiner), Objects.requireNonNull(finisher),
        SimpleCollector.toMask(characteristics));
  }
}
