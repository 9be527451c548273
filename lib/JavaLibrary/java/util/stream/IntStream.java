package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import mincc.stream.GeneratorSource;
import mincc.stream.IntPipeline;
import mincc.stream.Sink;
import mincc.stream.Source;
import mincc.stream.Sources;

/** A lazy sequence of ints. */
public interface IntStream extends BaseStream<Integer, IntStream> {
  /** Builds a stream from elements that are added one at a time. */
  interface Builder extends IntConsumer {
    default Builder add(int element) {
      accept(element);
      return this;
    }

    IntStream build();
  }

  /** Passes any number of replacements for a value to a consumer. */
  @FunctionalInterface
  interface IntMapMultiConsumer {
    void accept(int value, IntConsumer results);
  }

  IntStream filter(IntPredicate predicate);

  IntStream map(IntUnaryOperator function);

  <R> Stream<R> mapToObj(IntFunction<? extends R> function);

  LongStream mapToLong(IntToLongFunction function);

  DoubleStream mapToDouble(IntToDoubleFunction function);

  Stream<Integer> boxed();

  LongStream asLongStream();

  DoubleStream asDoubleStream();

  IntStream flatMap(IntFunction<? extends IntStream> function);

  default IntStream mapMulti(IntMapMultiConsumer function) {
    Objects.requireNonNull(function);
    return boxed().mapMultiToInt((box, results) -> function.accept(box, results));
  }

  IntStream sequential();

  IntStream parallel();

  Spliterator.OfInt spliterator();

  IntStream distinct();

  IntStream sorted();

  IntStream peek(IntConsumer action);

  IntStream limit(long maxSize);

  IntStream skip(long count);

  default IntStream takeWhile(IntPredicate predicate) {
    return boxed().takeWhile(predicate::test).mapToInt(Integer::intValue);
  }

  default IntStream dropWhile(IntPredicate predicate) {
    return boxed().dropWhile(predicate::test).mapToInt(Integer::intValue);
  }

  void forEach(IntConsumer action);

  void forEachOrdered(IntConsumer action);

  int[] toArray();

  int reduce(int identity, IntBinaryOperator function);

  OptionalInt reduce(IntBinaryOperator function);

  <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner);

  int sum();

  OptionalDouble average();

  OptionalInt min();

  OptionalInt max();

  IntSummaryStatistics summaryStatistics();

  PrimitiveIterator.OfInt iterator();

  boolean anyMatch(IntPredicate predicate);

  boolean allMatch(IntPredicate predicate);

  boolean noneMatch(IntPredicate predicate);

  OptionalInt findFirst();

  OptionalInt findAny();

  long count();

  static IntStream empty() { return new IntPipeline(Sources.range(0, 0)); }

  static IntStream of(int element) {
    return new IntPipeline(Sources.of(new int[] {element}, 0, 1));
  }

  static IntStream of(int... elements) { return Arrays.stream(elements); }

  static IntStream range(int from, int to) { return new IntPipeline(Sources.range(from, to)); }

  static IntStream rangeClosed(int from, int to) {
    return new IntPipeline(Sources.range(from, to + 1L));
  }

  static IntStream iterate(int seed, IntUnaryOperator successor) {
    return iterate(seed, element -> true, successor);
  }

  static IntStream iterate(int seed, IntPredicate predicate, IntUnaryOperator successor) {
    Objects.requireNonNull(predicate);
    Objects.requireNonNull(successor);
    return new IntPipeline(new Source() {
      private int element = seed;
      private boolean started;

      public boolean advance(Sink sink) {
        if (started)
          element = successor.applyAsInt(element);
        started = true;
        return predicate.test(element) && sink.accept(null, element);
      }
    });
  }

  static IntStream generate(IntSupplier supplier) {
    Objects.requireNonNull(supplier);
    return new IntPipeline(new GeneratorSource() {
      public boolean advance(Sink sink) { return sink.accept(null, supplier.getAsInt()); }
    });
  }

  static IntStream concat(IntStream first, IntStream second) {
    return new IntPipeline(Sources.concat(first, second));
  }

  static Builder builder() {
    return new Builder() {
      private ArrayList<Integer> elements = new ArrayList<Integer>();

      public void accept(int element) {
        if (elements == null)
          throw new IllegalStateException();
        elements.add(element);
      }

      public IntStream build() {
        if (elements == null)
          throw new IllegalStateException();
        IntStream stream = elements.stream().mapToInt(box -> box);
        elements = null;
        return stream;
      }
    };
  }
}
