package mincc.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mincc.Enables;
import mincc.Machine;

/** The one implementation of {@link DoubleStream}. */
public final class DoublePipeline extends Pipeline implements DoubleStream {
  public DoublePipeline(Source source) { super(source); }

  public DoubleStream filter(DoublePredicate predicate) {
    return new DoublePipeline(new Stage(consumeSourceFor(predicate), Stage.FILTER_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return !predicate.test(Machine.bitsToDouble(bits)) || next.accept(object, bits);
      }

      public void acceptBlock(long[] block, int count) {
        int matchCount = 0;
        for (int i = 0; i < count; i++) {
          long bits = block[matchCount] = block[i];
          matchCount += predicate.test(Machine.bitsToDouble(bits)) ? 1 : 0;
        }
        next.acceptBlock(block, matchCount);
      }
    });
  }

  public DoubleStream map(DoubleUnaryOperator function) {
    return new DoublePipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(
            null, Machine.doubleToBits(function.applyAsDouble(Machine.bitsToDouble(bits))));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = Machine.doubleToBits(function.applyAsDouble(Machine.bitsToDouble(block[i])));
        next.acceptBlock(block, count);
      }
    });
  }

  public <R> Stream<R> mapToObj(DoubleFunction<? extends R> function) {
    return new ObjectPipeline<R>(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(function.apply(Machine.bitsToDouble(bits)), 0);
      }
    });
  }

  public IntStream mapToInt(DoubleToIntFunction function) {
    return new IntPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsInt(Machine.bitsToDouble(bits)));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = function.applyAsInt(Machine.bitsToDouble(block[i]));
        next.acceptBlock(block, count);
      }
    });
  }

  public LongStream mapToLong(DoubleToLongFunction function) {
    return new LongPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsLong(Machine.bitsToDouble(bits)));
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = function.applyAsLong(Machine.bitsToDouble(block[i]));
        next.acceptBlock(block, count);
      }
    });
  }

  public Stream<Double> boxed() {
    return new ObjectPipeline<Double>(new Stage(consumeSource(), Stage.PRESERVES_ALL) {
      public boolean accept(Object object, long bits) {
        return next.accept(Double.valueOf(Machine.bitsToDouble(bits)), 0);
      }
    });
  }

  public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> function) {
    return new DoublePipeline(createFlatMapStage(
        consumeSourceFor(function), (object, bits) -> function.apply(Machine.bitsToDouble(bits))));
  }

  public DoubleStream distinct() { return boxed().distinct().mapToDouble(box -> box); }

  public DoubleStream sorted() {
    Source source = consumeSource();
    return new DoublePipeline(Sources.sorted(source, true, () -> {
      double[] array = new DoublePipeline(source).toArray();
      if (Parallel.isEnabledFor(source))
        Parallel.sort(array);
      else
        Arrays.sort(array);
      return Sources.of(array, 0, array.length);
    }));
  }

  public DoubleStream peek(DoubleConsumer action) {
    return new DoublePipeline(new Stage(consumeSourceFor(action), Stage.PRESERVES_ALL) {
      public boolean accept(Object object, long bits) {
        action.accept(Machine.bitsToDouble(bits));
        return next.accept(object, bits);
      }
    });
  }

  public DoubleStream limit(long maxSize) { return new DoublePipeline(createLimitStage(maxSize)); }

  public DoubleStream skip(long count) {
    return count == 0 ? this : new DoublePipeline(createSkipStage(count));
  }

  public DoubleStream takeWhile(DoublePredicate predicate) {
    return new DoublePipeline(createTakeWhileStage(
        consumeSourceFor(predicate), (object, bits) -> predicate.test(Machine.bitsToDouble(bits))));
  }

  public DoubleStream dropWhile(DoublePredicate predicate) {
    return new DoublePipeline(createDropWhileStage(
        consumeSourceFor(predicate), (object, bits) -> predicate.test(Machine.bitsToDouble(bits))));
  }

  public DoubleStream sequential() {
    setParallel(false);
    return this;
  }

  @Enables("parallel-streams")
  public DoubleStream parallel() {
    setParallel(true);
    return this;
  }

  public DoubleStream onClose(Runnable action) {
    addCloseAction(action);
    return this;
  }

  public DoubleStream unordered() { return this; }

  public void forEach(DoubleConsumer action) {
    if (runsInParallel())
      Parallel.forEach(consumeSourceFor(action),
                       chunk -> new DoublePipeline(chunk).forEach(action));
    else
      forEachOrdered(action);
  }

  public void forEachOrdered(DoubleConsumer action) {
    inEncounterOrder(consumeSourceFor(action)).drain(new Sink() {
      public boolean accept(Object object, long bits) {
        action.accept(Machine.bitsToDouble(bits));
        return true;
      }

      public void acceptBlock(long[] block, int count) {
        for (int i = 0; i < count; i++)
          action.accept(Machine.bitsToDouble(block[i]));
      }
    });
  }

  public double[] toArray() {
    if (runsInParallel())
      return Parallel.<double[]>toArray(
          consumeSource(),
          chunk -> new DoublePipeline(chunk).toArray(), length -> new double[length]);
    Source source = consumeSource();
    long size = source.size();
    Buffer buffer = new Buffer(size >= 0 && size < 1 << 28 ? (int)size : 16);
    source.drain(buffer);
    return buffer.count == buffer.values.length ? buffer.values
                                                : Arrays.copyOf(buffer.values, buffer.count);
  }

  public double reduce(double identity, DoubleBinaryOperator function) {
    if (runsInParallel())
      return Parallel.<Double>reduce(consumeSourceFor(function),
                                     chunk
                                     -> new DoublePipeline(chunk).reduce(identity, function),
                                     (a, b) -> function.applyAsDouble(a, b));
    double[] result = {identity};
    consumeSourceFor(function).drain((object, bits) -> {
      result[0] = function.applyAsDouble(result[0], Machine.bitsToDouble(bits));
      return true;
    });
    return result[0];
  }

  public OptionalDouble reduce(DoubleBinaryOperator function) {
    if (runsInParallel())
      return Parallel.<OptionalDouble>reduce(
          consumeSourceFor(function),
          chunk
          -> new DoublePipeline(chunk).reduce(function),
          (a, b)
              -> a.isEmpty() ? b
                 : b.isEmpty()
                     ? a
                     : OptionalDouble.of(function.applyAsDouble(a.getAsDouble(), b.getAsDouble())));
    double[] result = new double[1];
    boolean[] found = {false};
    consumeSourceFor(function).drain((object, bits) -> {
      double element = Machine.bitsToDouble(bits);
      result[0] = found[0] ? function.applyAsDouble(result[0], element) : element;
      return found[0] = true;
    });
    return found[0] ? OptionalDouble.of(result[0]) : OptionalDouble.empty();
  }

  public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator,
                       BiConsumer<R, R> combiner) {
    Objects.requireNonNull(supplier);
    Objects.requireNonNull(combiner);
    Source source = consumeSourceFor(accumulator);
    if (Parallel.isEnabledFor(source))
      return Parallel.<R>collect(
          source,
          chunk -> new DoublePipeline(chunk).collect(supplier, accumulator, combiner), combiner);
    source.prepare();
    R result = supplier.get();
    source.drain((object, bits) -> {
      accumulator.accept(result, Machine.bitsToDouble(bits));
      return true;
    });
    return result;
  }

  public double sum() { return computeSum().getSum(); }

  public OptionalDouble average() {
    CompensatedSum sum = computeSum();
    return sum.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum.getAverage());
  }

  public OptionalDouble min() { return reduce((a, b) -> Math.min(a, b)); }

  public OptionalDouble max() { return reduce((a, b) -> Math.max(a, b)); }

  public DoubleSummaryStatistics summaryStatistics() {
    if (runsInParallel())
      return Parallel.<DoubleSummaryStatistics>reduce(
          consumeSource(), chunk -> new DoublePipeline(chunk).summaryStatistics(), (a, b) -> {
            a.combine(b);
            return a;
          });
    DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
    forEach(statistics);
    return statistics;
  }

  public PrimitiveIterator.OfDouble iterator() {
    Iterator<Double> boxes = boxed().iterator();
    return new PrimitiveIterator.OfDouble() {
      public boolean hasNext() { return boxes.hasNext(); }

      public double nextDouble() { return boxes.next(); }

      public void forEachRemaining(DoubleConsumer action) {
        Objects.requireNonNull(action);
        boxes.forEachRemaining(box -> action.accept(box));
      }
    };
  }

  public Spliterator.OfDouble spliterator() {
    return new UnboxingSpliterator.Doubles(boxed().spliterator());
  }

  public boolean anyMatch(DoublePredicate predicate) {
    return matchesAny(consumeSourceFor(predicate),
                      (object, bits) -> predicate.test(Machine.bitsToDouble(bits)));
  }

  public boolean allMatch(DoublePredicate predicate) {
    return !matchesAny(consumeSourceFor(predicate),
                       (object, bits) -> !predicate.test(Machine.bitsToDouble(bits)));
  }

  public boolean noneMatch(DoublePredicate predicate) { return !anyMatch(predicate); }

  public OptionalDouble findFirst() {
    double[] result = new double[1];
    boolean found = findFirst(consumeSource(), (object, bits) -> {
      result[0] = Machine.bitsToDouble(bits);
      return true;
    });
    return found ? OptionalDouble.of(result[0]) : OptionalDouble.empty();
  }

  public OptionalDouble findAny() { return findFirst(); }

  private static final class Buffer implements Sink {
    double[] values;
    int count;

    Buffer(int capacity) { values = new double[capacity]; }

    public boolean accept(Object object, long bits) {
      if (count == values.length)
        values = Arrays.copyOf(values, count + (count >> 1) + 1);
      values[count++] = Machine.bitsToDouble(bits);
      return true;
    }
  }

  private CompensatedSum computeSum() {
    if (runsInParallel())
      return Parallel.<CompensatedSum>reduce(
          consumeSource(), chunk -> new DoublePipeline(chunk).computeSum(), (a, b) -> a.addAll(b));
    CompensatedSum sum = new CompensatedSum();
    forEach(value -> sum.add(value));
    return sum;
  }
}
