package mincc.stream;

import java.util.Arrays;
import java.util.Iterator;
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
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mincc.Enables;
import mincc.Machine;
import mincc.Requires;

/** The one implementation of {@link LongStream}. */
public final class LongPipeline extends Pipeline implements LongStream {
  public LongPipeline(Source source) { super(source); }

  public LongStream filter(LongPredicate predicate) {
    return new LongPipeline(new Stage(consumeSourceFor(predicate), Stage.FILTER_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return !predicate.test(bits) || next.accept(object, bits);
      }

      public void acceptBlock(long[] block, int count) {
        int matchCount = 0;
        for (int i = 0; i < count; i++) {
          long bits = block[matchCount] = block[i];
          matchCount += predicate.test(bits) ? 1 : 0;
        }
        next.acceptBlock(block, matchCount);
      }
    });
  }

  public LongStream map(LongUnaryOperator function) {
    return new LongPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsLong(bits));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = function.applyAsLong(block[i]);
        next.acceptBlock(block, count);
      }
    });
  }

  public <R> Stream<R> mapToObj(LongFunction<? extends R> function) {
    return new ObjectPipeline<R>(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(function.apply(bits), 0);
      }
    });
  }

  public IntStream mapToInt(LongToIntFunction function) {
    return new IntPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsInt(bits));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = function.applyAsInt(block[i]);
        next.acceptBlock(block, count);
      }
    });
  }

  public DoubleStream mapToDouble(LongToDoubleFunction function) {
    return new DoublePipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, Machine.doubleToBits(function.applyAsDouble(bits)));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = Machine.doubleToBits(function.applyAsDouble(block[i]));
        next.acceptBlock(block, count);
      }
    });
  }

  public Stream<Long> boxed() {
    return new ObjectPipeline<Long>(new Stage(consumeSource(), Stage.PRESERVES_ALL) {
      public boolean accept(Object object, long bits) { return next.accept(Long.valueOf(bits), 0); }
    });
  }

  public DoubleStream asDoubleStream() {
    return new DoublePipeline(new Stage(consumeSource(), Stage.PRESERVES_ALL & ~Source.DISTINCT) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, Machine.doubleToBits((double)bits));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = Machine.doubleToBits((double)block[i]);
        next.acceptBlock(block, count);
      }
    });
  }

  public LongStream flatMap(LongFunction<? extends LongStream> function) {
    return new LongPipeline(
        createFlatMapStage(consumeSourceFor(function), (object, bits) -> function.apply(bits)));
  }

  public LongStream distinct() { return boxed().distinct().mapToLong(box -> box); }

  public LongStream sorted() {
    Source source = consumeSource();
    return new LongPipeline(Sources.sorted(source, true, () -> {
      long[] array = new LongPipeline(source).toArray();
      if (Parallel.isEnabledFor(source))
        Parallel.sort(array);
      else
        Arrays.sort(array);
      return Sources.of(array, 0, array.length);
    }));
  }

  public LongStream peek(LongConsumer action) {
    return new LongPipeline(new Stage(consumeSourceFor(action), Stage.PRESERVES_ALL) {
      public boolean accept(Object object, long bits) {
        action.accept(bits);
        return next.accept(object, bits);
      }
    });
  }

  public LongStream limit(long maxSize) { return new LongPipeline(createLimitStage(maxSize)); }

  public LongStream skip(long count) {
    return count == 0 ? this : new LongPipeline(createSkipStage(count));
  }

  public LongStream takeWhile(LongPredicate predicate) {
    return new LongPipeline(
        createTakeWhileStage(consumeSourceFor(predicate), (object, bits) -> predicate.test(bits)));
  }

  public LongStream dropWhile(LongPredicate predicate) {
    return new LongPipeline(
        createDropWhileStage(consumeSourceFor(predicate), (object, bits) -> predicate.test(bits)));
  }

  public LongStream sequential() {
    setParallel(false);
    return this;
  }

  @Enables("parallel-streams")
  public LongStream parallel() {
    setParallel(true);
    return this;
  }

  public LongStream onClose(Runnable action) {
    addCloseAction(action);
    return this;
  }

  public LongStream unordered() { return this; }

  public void forEach(LongConsumer action) {
    if (runsInParallel())
      Parallel.forEach(consumeSourceFor(action), chunk -> new LongPipeline(chunk).forEach(action));
    else
      forEachOrdered(action);
  }

  public void forEachOrdered(LongConsumer action) {
    inEncounterOrder(consumeSourceFor(action)).drain(new Sink() {
      public boolean accept(Object object, long bits) {
        action.accept(bits);
        return true;
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          action.accept(block[i]);
      }
    });
  }

  public long[] toArray() {
    if (runsInParallel())
      return Parallel.<long[]>toArray(
          consumeSource(), chunk -> new LongPipeline(chunk).toArray(), length -> new long[length]);
    Source source = consumeSource();
    long size = source.size();
    Buffer buffer = new Buffer(size >= 0 && size < 1 << 28 ? (int)size : 16);
    source.drain(buffer);
    return buffer.count == buffer.values.length ? buffer.values
                                                : Arrays.copyOf(buffer.values, buffer.count);
  }

  public long reduce(long identity, LongBinaryOperator function) {
    if (runsInParallel())
      return Parallel.<Long>reduce(consumeSourceFor(function),
                                   chunk
                                   -> new LongPipeline(chunk).reduce(identity, function),
                                   (a, b) -> function.applyAsLong(a, b));
    long[] result = {identity};
    consumeSourceFor(function).drain((object, bits) -> {
      result[0] = function.applyAsLong(result[0], bits);
      return true;
    });
    return result[0];
  }

  public OptionalLong reduce(LongBinaryOperator function) {
    if (runsInParallel())
      return Parallel.<OptionalLong>reduce(
          consumeSourceFor(function),
          chunk
          -> new LongPipeline(chunk).reduce(function),
          (a, b)
              -> a.isEmpty() ? b
                 : b.isEmpty()
                     ? a
                     : OptionalLong.of(function.applyAsLong(a.getAsLong(), b.getAsLong())));
    long[] result = new long[1];
    boolean[] found = {false};
    consumeSourceFor(function).drain((object, bits) -> {
      long element = bits;
      result[0] = found[0] ? function.applyAsLong(result[0], element) : element;
      return found[0] = true;
    });
    return found[0] ? OptionalLong.of(result[0]) : OptionalLong.empty();
  }

  public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator,
                       BiConsumer<R, R> combiner) {
    Objects.requireNonNull(supplier);
    Objects.requireNonNull(combiner);
    Source source = consumeSourceFor(accumulator);
    if (Parallel.isEnabledFor(source))
      return Parallel.<R>collect(
          source,
          chunk -> new LongPipeline(chunk).collect(supplier, accumulator, combiner), combiner);
    source.prepare();
    R result = supplier.get();
    source.drain((object, bits) -> {
      accumulator.accept(result, bits);
      return true;
    });
    return result;
  }

  public long sum() { return sumElements(consumeSource()); }

  public OptionalDouble average() {
    if (runsInParallel())
      return averageInParallel();
    long[] sum = {0};
    long[] count = {0};
    forEach(value -> {
      sum[0] += value;
      count[0]++;
    });
    return count[0] == 0 ? OptionalDouble.empty() : OptionalDouble.of((double)sum[0] / count[0]);
  }

  public OptionalLong min() { return reduce((a, b) -> Math.min(a, b)); }

  public OptionalLong max() { return reduce((a, b) -> Math.max(a, b)); }

  public LongSummaryStatistics summaryStatistics() {
    if (runsInParallel())
      return Parallel.<LongSummaryStatistics>reduce(
          consumeSource(), chunk -> new LongPipeline(chunk).summaryStatistics(), (a, b) -> {
            a.combine(b);
            return a;
          });
    LongSummaryStatistics statistics = new LongSummaryStatistics();
    forEach(statistics);
    return statistics;
  }

  public PrimitiveIterator.OfLong iterator() {
    Iterator<Long> boxes = boxed().iterator();
    return new PrimitiveIterator.OfLong() {
      public boolean hasNext() { return boxes.hasNext(); }

      public long nextLong() { return boxes.next(); }

      public void forEachRemaining(LongConsumer action) {
        Objects.requireNonNull(action);
        boxes.forEachRemaining(box -> action.accept(box));
      }
    };
  }

  public Spliterator.OfLong spliterator() {
    return new UnboxingSpliterator.Longs(boxed().spliterator());
  }

  public boolean anyMatch(LongPredicate predicate) {
    return matchesAny(consumeSourceFor(predicate), (object, bits) -> predicate.test(bits));
  }

  public boolean allMatch(LongPredicate predicate) {
    return !matchesAny(consumeSourceFor(predicate), (object, bits) -> !predicate.test(bits));
  }

  public boolean noneMatch(LongPredicate predicate) { return !anyMatch(predicate); }

  public OptionalLong findFirst() {
    long[] result = new long[1];
    boolean found = findFirst(consumeSource(), (object, bits) -> {
      result[0] = bits;
      return true;
    });
    return found ? OptionalLong.of(result[0]) : OptionalLong.empty();
  }

  public OptionalLong findAny() { return findFirst(); }

  @Requires("parallel-streams")
  private OptionalDouble averageInParallel() {
    LongSummaryStatistics statistics = summaryStatistics();
    return statistics.getCount() == 0 ? OptionalDouble.empty()
                                      : OptionalDouble.of(statistics.getAverage());
  }

  private static final class Buffer implements Sink {
    long[] values;
    int count;

    Buffer(int capacity) { values = new long[capacity]; }

    public boolean accept(Object object, long bits) {
      if (count == values.length)
        values = Arrays.copyOf(values, count + (count >> 1) + 1);
      values[count++] = bits;
      return true;
    }
  }
}
