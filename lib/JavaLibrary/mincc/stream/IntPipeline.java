package mincc.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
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
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mincc.Enables;
import mincc.Machine;
import mincc.Requires;

/** The one implementation of {@link IntStream}. */
public final class IntPipeline extends Pipeline implements IntStream {
  public IntPipeline(Source source) { super(source); }

  public IntStream filter(IntPredicate predicate) {
    return new IntPipeline(new Stage(consumeSourceFor(predicate), Stage.FILTER_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return !predicate.test((int)bits) || next.accept(object, bits);
      }

      public void acceptBlock(long[] block, int count) {
        int matchCount = 0;
        for (int i = 0; i < count; i++) {
          long bits = block[matchCount] = block[i];
          matchCount += predicate.test((int)bits) ? 1 : 0;
        }
        next.acceptBlock(block, matchCount);
      }
    });
  }

  public IntStream map(IntUnaryOperator function) {
    return new IntPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsInt((int)bits));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = function.applyAsInt((int)block[i]);
        next.acceptBlock(block, count);
      }
    });
  }

  public <R> Stream<R> mapToObj(IntFunction<? extends R> function) {
    return new ObjectPipeline<R>(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(function.apply((int)bits), 0);
      }
    });
  }

  public LongStream mapToLong(IntToLongFunction function) {
    return new LongPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsLong((int)bits));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = function.applyAsLong((int)block[i]);
        next.acceptBlock(block, count);
      }
    });
  }

  public DoubleStream mapToDouble(IntToDoubleFunction function) {
    return new DoublePipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, Machine.doubleToBits(function.applyAsDouble((int)bits)));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = Machine.doubleToBits(function.applyAsDouble((int)block[i]));
        next.acceptBlock(block, count);
      }
    });
  }

  public Stream<Integer> boxed() {
    return new ObjectPipeline<Integer>(new Stage(consumeSource(), Stage.PRESERVES_ALL) {
      public boolean accept(Object object, long bits) {
        return next.accept(Integer.valueOf((int)bits), 0);
      }
    });
  }

  public LongStream asLongStream() { return new LongPipeline(consumeSource()); }

  public DoubleStream asDoubleStream() {
    return new DoublePipeline(new Stage(consumeSource(), Stage.PRESERVES_ALL) {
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

  public IntStream flatMap(IntFunction<? extends IntStream> function) {
    return new IntPipeline(createFlatMapStage(consumeSourceFor(function),
                                              (object, bits) -> function.apply((int)bits)));
  }

  public IntStream distinct() { return boxed().distinct().mapToInt(box -> box); }

  public IntStream sorted() {
    Source source = consumeSource();
    return new IntPipeline(Sources.sorted(source, true, () -> {
      int[] array = new IntPipeline(source).toArray();
      if (Parallel.isEnabledFor(source))
        Parallel.sort(array);
      else
        Arrays.sort(array);
      return Sources.of(array, 0, array.length);
    }));
  }

  public IntStream peek(IntConsumer action) {
    return new IntPipeline(new Stage(consumeSourceFor(action), Stage.PRESERVES_ALL) {
      public boolean accept(Object object, long bits) {
        action.accept((int)bits);
        return next.accept(object, bits);
      }
    });
  }

  public IntStream limit(long maxSize) { return new IntPipeline(createLimitStage(maxSize)); }

  public IntStream skip(long count) {
    return count == 0 ? this : new IntPipeline(createSkipStage(count));
  }

  public IntStream takeWhile(IntPredicate predicate) {
    return new IntPipeline(createTakeWhileStage(consumeSourceFor(predicate),
                                                (object, bits) -> predicate.test((int)bits)));
  }

  public IntStream dropWhile(IntPredicate predicate) {
    return new IntPipeline(createDropWhileStage(consumeSourceFor(predicate),
                                                (object, bits) -> predicate.test((int)bits)));
  }

  public IntStream sequential() {
    setParallel(false);
    return this;
  }

  @Enables("parallel-streams")
  public IntStream parallel() {
    setParallel(true);
    return this;
  }

  public IntStream onClose(Runnable action) {
    addCloseAction(action);
    return this;
  }

  public IntStream unordered() { return this; }

  public void forEach(IntConsumer action) {
    if (runsInParallel())
      Parallel.forEach(consumeSourceFor(action), chunk -> new IntPipeline(chunk).forEach(action));
    else
      forEachOrdered(action);
  }

  public void forEachOrdered(IntConsumer action) {
    inEncounterOrder(consumeSourceFor(action)).drain(new Sink() {
      public boolean accept(Object object, long bits) {
        action.accept((int)bits);
        return true;
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          action.accept((int)block[i]);
      }
    });
  }

  public int[] toArray() {
    if (runsInParallel())
      return Parallel.<int[]>toArray(
          consumeSource(), chunk -> new IntPipeline(chunk).toArray(), length -> new int[length]);
    Source source = consumeSource();
    long size = source.size();
    Buffer buffer = new Buffer(size >= 0 && size < 1 << 28 ? (int)size : 16);
    source.drain(buffer);
    return buffer.count == buffer.values.length ? buffer.values
                                                : Arrays.copyOf(buffer.values, buffer.count);
  }

  public int reduce(int identity, IntBinaryOperator function) {
    if (runsInParallel())
      return Parallel.<Integer>reduce(consumeSourceFor(function),
                                      chunk
                                      -> new IntPipeline(chunk).reduce(identity, function),
                                      (a, b) -> function.applyAsInt(a, b));
    int[] result = {identity};
    consumeSourceFor(function).drain((object, bits) -> {
      result[0] = function.applyAsInt(result[0], (int)bits);
      return true;
    });
    return result[0];
  }

  public OptionalInt reduce(IntBinaryOperator function) {
    if (runsInParallel())
      return Parallel.<OptionalInt>reduce(
          consumeSourceFor(function),
          chunk
          -> new IntPipeline(chunk).reduce(function),
          (a, b)
              -> a.isEmpty()   ? b
                 : b.isEmpty() ? a
                               : OptionalInt.of(function.applyAsInt(a.getAsInt(), b.getAsInt())));
    int[] result = new int[1];
    boolean[] found = {false};
    consumeSourceFor(function).drain((object, bits) -> {
      int element = (int)bits;
      result[0] = found[0] ? function.applyAsInt(result[0], element) : element;
      return found[0] = true;
    });
    return found[0] ? OptionalInt.of(result[0]) : OptionalInt.empty();
  }

  public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator,
                       BiConsumer<R, R> combiner) {
    Objects.requireNonNull(supplier);
    Objects.requireNonNull(combiner);
    Source source = consumeSourceFor(accumulator);
    if (Parallel.isEnabledFor(source))
      return Parallel.<R>collect(
          source,
          chunk -> new IntPipeline(chunk).collect(supplier, accumulator, combiner), combiner);
    source.prepare();
    R result = supplier.get();
    source.drain((object, bits) -> {
      accumulator.accept(result, (int)bits);
      return true;
    });
    return result;
  }

  public int sum() { return (int)sumElements(consumeSource()); }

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

  public OptionalInt min() { return reduce((a, b) -> Math.min(a, b)); }

  public OptionalInt max() { return reduce((a, b) -> Math.max(a, b)); }

  public IntSummaryStatistics summaryStatistics() {
    if (runsInParallel())
      return Parallel.<IntSummaryStatistics>reduce(
          consumeSource(), chunk -> new IntPipeline(chunk).summaryStatistics(), (a, b) -> {
            a.combine(b);
            return a;
          });
    IntSummaryStatistics statistics = new IntSummaryStatistics();
    forEach(statistics);
    return statistics;
  }

  public PrimitiveIterator.OfInt iterator() {
    Iterator<Integer> boxes = boxed().iterator();
    return new PrimitiveIterator.OfInt() {
      public boolean hasNext() { return boxes.hasNext(); }

      public int nextInt() { return boxes.next(); }

      public void forEachRemaining(IntConsumer action) {
        Objects.requireNonNull(action);
        boxes.forEachRemaining(box -> action.accept(box));
      }
    };
  }

  public Spliterator.OfInt spliterator() {
    return new UnboxingSpliterator.Ints(boxed().spliterator());
  }

  public boolean anyMatch(IntPredicate predicate) {
    return matchesAny(consumeSourceFor(predicate), (object, bits) -> predicate.test((int)bits));
  }

  public boolean allMatch(IntPredicate predicate) {
    return !matchesAny(consumeSourceFor(predicate), (object, bits) -> !predicate.test((int)bits));
  }

  public boolean noneMatch(IntPredicate predicate) { return !anyMatch(predicate); }

  public OptionalInt findFirst() {
    int[] result = new int[1];
    boolean found = findFirst(consumeSource(), (object, bits) -> {
      result[0] = (int)bits;
      return true;
    });
    return found ? OptionalInt.of(result[0]) : OptionalInt.empty();
  }

  public OptionalInt findAny() { return findFirst(); }

  @Requires("parallel-streams")
  private OptionalDouble averageInParallel() {
    IntSummaryStatistics statistics = summaryStatistics();
    return statistics.getCount() == 0 ? OptionalDouble.empty()
                                      : OptionalDouble.of(statistics.getAverage());
  }

  private static final class Buffer implements Sink {
    int[] values;
    int count;

    Buffer(int capacity) { values = new int[capacity]; }

    public boolean accept(Object object, long bits) {
      if (count == values.length)
        values = Arrays.copyOf(values, count + (count >> 1) + 1);
      values[count++] = (int)bits;
      return true;
    }
  }
}
