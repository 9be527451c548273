package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import mincc.Machine;
import mincc.stream.DoublePipeline;
import mincc.stream.GeneratorSource;
import mincc.stream.Sink;
import mincc.stream.Source;
import mincc.stream.Sources;

/** A lazy sequence of doubles. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
  /** Builds a stream from elements that are added one at a time. */
  interface Builder extends DoubleConsumer {
    default Builder add(double element) {
      accept(element);
      return this;
    }

    DoubleStream build();
  }

  /** Passes any number of replacements for a value to a consumer. */
  @FunctionalInterface
  interface DoubleMapMultiConsumer {
    void accept(double value, DoubleConsumer results);
  }

  DoubleStream filter(DoublePredicate predicate);

  DoubleStream map(DoubleUnaryOperator function);

  <R> Stream<R> mapToObj(DoubleFunction<? extends R> function);

  IntStream mapToInt(DoubleToIntFunction function);

  LongStream mapToLong(DoubleToLongFunction function);

  Stream<Double> boxed();

  DoubleStream flatMap(DoubleFunction<? extends DoubleStream> function);

  default DoubleStream mapMulti(DoubleMapMultiConsumer function) {
    Objects.requireNonNull(function);
    return boxed().mapMultiToDouble((box, results) -> function.accept(box, results));
  }

  DoubleStream sequential();

  DoubleStream parallel();

  Spliterator.OfDouble spliterator();

  DoubleStream distinct();

  DoubleStream sorted();

  DoubleStream peek(DoubleConsumer action);

  DoubleStream limit(long maxSize);

  DoubleStream skip(long count);

  default DoubleStream takeWhile(DoublePredicate predicate) {
    return boxed().takeWhile(predicate::test).mapToDouble(Double::doubleValue);
  }

  default DoubleStream dropWhile(DoublePredicate predicate) {
    return boxed().dropWhile(predicate::test).mapToDouble(Double::doubleValue);
  }

  void forEach(DoubleConsumer action);

  void forEachOrdered(DoubleConsumer action);

  double[] toArray();

  double reduce(double identity, DoubleBinaryOperator function);

  OptionalDouble reduce(DoubleBinaryOperator function);

  <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner);

  double sum();

  OptionalDouble average();

  OptionalDouble min();

  OptionalDouble max();

  DoubleSummaryStatistics summaryStatistics();

  PrimitiveIterator.OfDouble iterator();

  boolean anyMatch(DoublePredicate predicate);

  boolean allMatch(DoublePredicate predicate);

  boolean noneMatch(DoublePredicate predicate);

  OptionalDouble findFirst();

  OptionalDouble findAny();

  long count();

  static DoubleStream empty() { return new DoublePipeline(Sources.range(0, 0)); }

  static DoubleStream of(double element) {
    return new DoublePipeline(Sources.of(new double[] {element}, 0, 1));
  }

  static DoubleStream of(double... elements) { return Arrays.stream(elements); }

  static DoubleStream iterate(double seed, DoubleUnaryOperator successor) {
    return iterate(seed, element -> true, successor);
  }

  static DoubleStream iterate(double seed, DoublePredicate predicate,
                              DoubleUnaryOperator successor) {
    Objects.requireNonNull(predicate);
    Objects.requireNonNull(successor);
    return new DoublePipeline(new Source() {
      private double element = seed;
      private boolean started;

      public boolean advance(Sink sink) {
        if (started)
          element = successor.applyAsDouble(element);
        started = true;
        return predicate.test(element) && sink.accept(null, Machine.doubleToBits(element));
      }
    });
  }

  static DoubleStream generate(DoubleSupplier supplier) {
    Objects.requireNonNull(supplier);
    return new DoublePipeline(new GeneratorSource() {
      public boolean advance(Sink sink) {
        return sink.accept(null, Machine.doubleToBits(supplier.getAsDouble()));
      }
    });
  }

  static DoubleStream concat(DoubleStream first, DoubleStream second) {
    return new DoublePipeline(Sources.concat(first, second));
  }

  static Builder builder() {
    return new Builder() {
      private ArrayList<Double> elements = new ArrayList<Double>();

      public void accept(double element) {
        if (elements == null)
          throw new IllegalStateException();
        elements.add(element);
      }

      public DoubleStream build() {
        if (elements == null)
          throw new IllegalStateException();
        DoubleStream stream = elements.stream().mapToDouble(box -> box);
        elements = null;
        return stream;
      }
    };
  }
}
