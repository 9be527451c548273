package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import mincc.stream.GeneratorSource;
import mincc.stream.LongPipeline;
import mincc.stream.Sink;
import mincc.stream.Source;
import mincc.stream.Sources;

/** A lazy sequence of longs. */
public interface LongStream extends BaseStream<Long, LongStream> {
  /** Builds a stream from elements that are added one at a time. */
  interface Builder extends LongConsumer {
    default Builder add(long element) {
      accept(element);
      return this;
    }

    LongStream build();
  }

  /** Passes any number of replacements for a value to a consumer. */
  @FunctionalInterface
  interface LongMapMultiConsumer {
    void accept(long value, LongConsumer results);
  }

  LongStream filter(LongPredicate predicate);

  LongStream map(LongUnaryOperator function);

  <R> Stream<R> mapToObj(LongFunction<? extends R> function);

  IntStream mapToInt(LongToIntFunction function);

  DoubleStream mapToDouble(LongToDoubleFunction function);

  Stream<Long> boxed();

  DoubleStream asDoubleStream();

  LongStream flatMap(LongFunction<? extends LongStream> function);

  default LongStream mapMulti(LongMapMultiConsumer function) {
    Objects.requireNonNull(function);
    return boxed().mapMultiToLong((box, results) -> function.accept(box, results));
  }

  LongStream sequential();

  LongStream parallel();

  Spliterator.OfLong spliterator();

  LongStream distinct();

  LongStream sorted();

  LongStream peek(LongConsumer action);

  LongStream limit(long maxSize);

  LongStream skip(long count);

  default LongStream takeWhile(LongPredicate predicate) {
    return boxed().takeWhile(predicate::test).mapToLong(Long::longValue);
  }

  default LongStream dropWhile(LongPredicate predicate) {
    return boxed().dropWhile(predicate::test).mapToLong(Long::longValue);
  }

  void forEach(LongConsumer action);

  void forEachOrdered(LongConsumer action);

  long[] toArray();

  long reduce(long identity, LongBinaryOperator function);

  OptionalLong reduce(LongBinaryOperator function);

  <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner);

  long sum();

  OptionalDouble average();

  OptionalLong min();

  OptionalLong max();

  LongSummaryStatistics summaryStatistics();

  PrimitiveIterator.OfLong iterator();

  boolean anyMatch(LongPredicate predicate);

  boolean allMatch(LongPredicate predicate);

  boolean noneMatch(LongPredicate predicate);

  OptionalLong findFirst();

  OptionalLong findAny();

  long count();

  static LongStream empty() { return new LongPipeline(Sources.range(0, 0)); }

  static LongStream of(long element) {
    return new LongPipeline(Sources.of(new long[] {element}, 0, 1));
  }

  static LongStream of(long... elements) { return Arrays.stream(elements); }

  static LongStream range(long from, long to) { return new LongPipeline(Sources.range(from, to)); }

  static LongStream rangeClosed(long from, long to) {
    return to < Long.MAX_VALUE ? range(from, to + 1) : concat(range(from, to), of(to));
  }

  static LongStream iterate(long seed, LongUnaryOperator successor) {
    return iterate(seed, element -> true, successor);
  }

  static LongStream iterate(long seed, LongPredicate predicate, LongUnaryOperator successor) {
    Objects.requireNonNull(predicate);
    Objects.requireNonNull(successor);
    return new LongPipeline(new Source() {
      private long element = seed;
      private boolean started;

      public boolean advance(Sink sink) {
        if (started)
          element = successor.applyAsLong(element);
        started = true;
        return predicate.test(element) && sink.accept(null, element);
      }
    });
  }

  static LongStream generate(LongSupplier supplier) {
    Objects.requireNonNull(supplier);
    return new LongPipeline(new GeneratorSource() {
      public boolean advance(Sink sink) { return sink.accept(null, supplier.getAsLong()); }
    });
  }

  static LongStream concat(LongStream first, LongStream second) {
    return new LongPipeline(Sources.concat(first, second));
  }

  static Builder builder() {
    return new Builder() {
      private ArrayList<Long> elements = new ArrayList<Long>();

      public void accept(long element) {
        if (elements == null)
          throw new IllegalStateException();
        elements.add(element);
      }

      public LongStream build() {
        if (elements == null)
          throw new IllegalStateException();
        LongStream stream = elements.stream().mapToLong(box -> box);
        elements = null;
        return stream;
      }
    };
  }
}
