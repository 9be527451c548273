package mincc.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.Gatherer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mincc.Enables;
import mincc.Machine;
import mincc.Requires;

/** The one implementation of {@link Stream}. */
public final class ObjectPipeline<T> extends Pipeline implements Stream<T> {
  public ObjectPipeline(Source source) { super(source); }

  public Stream<T> filter(Predicate<? super T> predicate) {
    return new ObjectPipeline<T>(new Stage(consumeSourceFor(predicate), Stage.FILTER_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return !predicate.test((T)object) || next.accept(object, bits);
      }
    });
  }

  public <R> Stream<R> map(Function<? super T, ? extends R> function) {
    return new ObjectPipeline<R>(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(function.apply((T)object), 0);
      }
    });
  }

  public IntStream mapToInt(ToIntFunction<? super T> function) {
    return new IntPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsInt((T)object));
      }
    });
  }

  public LongStream mapToLong(ToLongFunction<? super T> function) {
    return new LongPipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, function.applyAsLong((T)object));
      }
    });
  }

  public DoubleStream mapToDouble(ToDoubleFunction<? super T> function) {
    return new DoublePipeline(new Stage(consumeSourceFor(function), Stage.MAP_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return next.accept(null, Machine.doubleToBits(function.applyAsDouble((T)object)));
      }
    });
  }

  public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function) {
    return new ObjectPipeline<R>(createFlatMapStage(consumeSourceFor(function),
                                                    (object, bits) -> function.apply((T)object)));
  }

  public IntStream flatMapToInt(Function<? super T, ? extends IntStream> function) {
    return new IntPipeline(createFlatMapStage(consumeSourceFor(function),
                                              (object, bits) -> function.apply((T)object)));
  }

  public LongStream flatMapToLong(Function<? super T, ? extends LongStream> function) {
    return new LongPipeline(createFlatMapStage(consumeSourceFor(function),
                                               (object, bits) -> function.apply((T)object)));
  }

  public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> function) {
    return new DoublePipeline(createFlatMapStage(consumeSourceFor(function),
                                                 (object, bits) -> function.apply((T)object)));
  }

  public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> function) {
    return new ObjectPipeline<R>(new Stage(consumeSourceFor(function), Stage.PRESERVES_NONE) {
      public boolean accept(Object object, long bits) {
        CancellationTracker tracker = new CancellationTracker(next);
        Consumer<R> emit = result -> tracker.accept(result, 0);
        function.accept((T)object, emit);
        return tracker.isOpen;
      }
    });
  }

  public Stream<T> distinct() {
    Source source = consumeSource();
    boolean distinct = (source.characteristics & Source.DISTINCT) != 0;
    boolean sorted = (source.characteristics & Source.SORTED) != 0;
    Stage stage = new StatefulStage(source, Stage.FILTER_PRESERVES) {
      private final HashSet<Object> seen = new HashSet<Object>();
      private Object previous;

      public boolean accept(Object object, long bits) {
        return !distinct && isDuplicate(object) || next.accept(object, bits);
      }

      /** In sorted elements, only an adjacent one counts as a duplicate. */
      private boolean isDuplicate(Object object) {
        if (!sorted || object == null)
          return !seen.add(object);
        if (previous != null && object.equals(previous))
          return true;
        previous = object;
        return false;
      }
    };
    stage.characteristics |= Source.DISTINCT;
    return new ObjectPipeline<T>(stage);
  }

  public Stream<T> sorted() { return sortedBy(null); }

  public Stream<T> sorted(Comparator<? super T> comparator) {
    return sortedBy(Objects.requireNonNull(comparator));
  }

  public Stream<T> peek(Consumer<? super T> action) {
    return new ObjectPipeline<T>(new Stage(consumeSourceFor(action), Stage.PRESERVES_ALL) {
      public boolean accept(Object object, long bits) {
        action.accept((T)object);
        return next.accept(object, bits);
      }
    });
  }

  public Stream<T> limit(long maxSize) { return new ObjectPipeline<T>(createLimitStage(maxSize)); }

  public Stream<T> skip(long count) {
    return count == 0 ? this : new ObjectPipeline<T>(createSkipStage(count));
  }

  public Stream<T> takeWhile(Predicate<? super T> predicate) {
    return new ObjectPipeline<T>(createTakeWhileStage(consumeSourceFor(predicate),
                                                      (object, bits) -> predicate.test((T)object)));
  }

  public Stream<T> dropWhile(Predicate<? super T> predicate) {
    return new ObjectPipeline<T>(createDropWhileStage(consumeSourceFor(predicate),
                                                      (object, bits) -> predicate.test((T)object)));
  }

  public Stream<T> sequential() {
    setParallel(false);
    return this;
  }

  @Enables("parallel-streams")
  public Stream<T> parallel() {
    setParallel(true);
    return this;
  }

  public Stream<T> onClose(Runnable action) {
    addCloseAction(action);
    return this;
  }

  public Stream<T> unordered() { return this; }

  public void forEach(Consumer<? super T> action) {
    if (runsInParallel())
      Parallel.forEach(consumeSourceFor(action),
                       chunk -> new ObjectPipeline<T>(chunk).forEach(action));
    else
      forEachOrdered(action);
  }

  public void forEachOrdered(Consumer<? super T> action) {
    inEncounterOrder(consumeSourceFor(action)).drain((object, bits) -> {
      action.accept((T)object);
      return true;
    });
  }

  public Object[] toArray() {
    if (runsInParallel())
      return Parallel.<Object[]>toArray(
          consumeSource(),
          chunk -> new ObjectPipeline<T>(chunk).toArray(), length -> new Object[length]);
    return collectElements().toArray();
  }

  public <A> A[] toArray(IntFunction<A[]> generator) {
    Source source = consumeSource();
    long size = source.size();
    // If the size of a sequential stream is known, the generator is called first.
    if (size == Source.UNKNOWN || Parallel.isEnabledFor(source)) {
      Object[] elements = new ObjectPipeline<T>(source).toArray();
      A[] array = generator.apply(elements.length);
      if (array.length < elements.length)
        throw new IndexOutOfBoundsException("does not fit");
      System.arraycopy(elements, 0, array, 0, elements.length);
      return array;
    }
    checkArraySize(size);
    A[] array = generator.apply((int)size);
    if (array.length != size)
      throw new IllegalStateException("Begin size " + size + " is not equal to fixed size " +
                                      array.length);
    int[] count = {0};
    source.drain((object, bits) -> {
      if (count[0] == array.length)
        throw new IllegalStateException("Accept exceeded fixed size of " + array.length);
      array[count[0]++] = (A)object;
      return true;
    });
    return array;
  }

  public List<T> toList() { return Collections.<T>wrapAsList(toArray()); }

  public T reduce(T identity, BinaryOperator<T> function) {
    return fold(identity, function, function);
  }

  public <U> U reduce(U identity, BiFunction<U, ? super T, U> function,
                      BinaryOperator<U> combiner) {
    Objects.requireNonNull(combiner);
    return fold(identity, function, combiner);
  }

  public Optional<T> reduce(BinaryOperator<T> function) {
    Object[] result = reduceToArray(function);
    return result != null ? Optional.<T>of((T)result[0]) : Optional.<T>empty();
  }

  public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator,
                       BiConsumer<R, R> combiner) {
    Objects.requireNonNull(supplier);
    Objects.requireNonNull(combiner);
    Source source = consumeSourceFor(accumulator);
    if (Parallel.isEnabledFor(source))
      return Parallel.<R>collect(
          source,
          chunk -> new ObjectPipeline<T>(chunk).collect(supplier, accumulator, combiner), combiner);
    source.prepare();
    R result = supplier.get();
    source.drain((object, bits) -> {
      accumulator.accept(result, (T)object);
      return true;
    });
    return result;
  }

  public <R, A> R collect(Collector<? super T, A, R> collector) {
    A state = runsInParallel()
                  ? this.<A>collectInParallel(collector)
                  : collect(collector.supplier(), collector.accumulator(), (left, right) -> {});
    boolean finished =
        collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH);
    return finished ? (R)state : collector.finisher().apply(state);
  }

  public Optional<T> min(Comparator<? super T> comparator) {
    return reduce(BinaryOperator.<T>minBy(comparator));
  }

  public Optional<T> max(Comparator<? super T> comparator) {
    return reduce(BinaryOperator.<T>maxBy(comparator));
  }

  public Iterator<T> iterator() { return new SourceIterator<T>(consumeSource()); }

  public Spliterator<T> spliterator() {
    Source source = consumeSource();
    if (source instanceof SpliteratorSource original)
      return (Spliterator<T>)original.elements;
    int flags = Spliterator.ORDERED |
                ((source.characteristics & Source.DISTINCT) != 0 ? Spliterator.DISTINCT : 0) |
                ((source.characteristics & Source.SORTED) != 0 ? Spliterator.SORTED : 0);
    Iterator<T> elements = new SourceIterator<T>(source);
    return source.size() == Source.UNKNOWN
        ? Spliterators.<T>spliteratorUnknownSize(elements, flags)
        : Spliterators.<T>spliterator(elements, source.size(), flags);
  }

  public <R> Stream<R> gather(Gatherer<? super T, ?, R> gatherer) {
    return new ObjectPipeline<R>(new GatherStage(consumeSourceFor(gatherer), gatherer));
  }

  public boolean anyMatch(Predicate<? super T> predicate) {
    return matchesAny(consumeSourceFor(predicate), (object, bits) -> predicate.test((T)object));
  }

  public boolean allMatch(Predicate<? super T> predicate) {
    return !matchesAny(consumeSourceFor(predicate), (object, bits) -> !predicate.test((T)object));
  }

  public boolean noneMatch(Predicate<? super T> predicate) { return !anyMatch(predicate); }

  public Optional<T> findFirst() {
    Object[] result = new Object[1];
    boolean found = findFirst(consumeSource(), (object, bits) -> {
      result[0] = object;
      return true;
    });
    return found ? Optional.<T>of((T)result[0]) : Optional.<T>empty();
  }

  public Optional<T> findAny() { return findFirst(); }

  private Stream<T> sortedBy(Comparator<? super T> comparator) {
    Source source = consumeSource();
    return new ObjectPipeline<T>(Sources.sorted(source, comparator == null, () -> {
      Object[] array = new ObjectPipeline<T>(source).toArray();
      if (Parallel.isEnabledFor(source))
        Parallel.sort(array, (Comparator<Object>)comparator);
      else
        Arrays.sort(array, (Comparator<Object>)comparator);
      return Sources.of(array, 0, array.length);
    }));
  }

  private ArrayList<Object> collectElements() {
    ArrayList<Object> elements = new ArrayList<Object>();
    consumeSource().drain((object, bits) -> elements.add(object));
    return elements;
  }

  /** Returns the result, which may be null, in an array. Returns null if the stream is empty. */
  private Object[] reduceToArray(BinaryOperator<T> function) {
    if (runsInParallel())
      return Parallel.<Object[]>reduce(
          consumeSourceFor(function),
          chunk
          -> new ObjectPipeline<T>(chunk).reduceToArray(function),
          (a, b)
              -> a == null   ? b
                 : b == null ? a
                             : new Object[] {function.apply((T)a[0], (T)b[0])});
    Object[] result = new Object[1];
    boolean[] found = {false};
    consumeSourceFor(function).drain((object, bits) -> {
      T element = (T)object;
      result[0] = found[0] ? function.apply((T)result[0], element) : element;
      return found[0] = true;
    });
    return found[0] ? result : null;
  }

  /** Returns the collector's state after all elements. */
  @Requires("parallel-streams")
  private <A> A collectInParallel(Collector<? super T, A, ?> collector) {
    Supplier<A> supplier = collector.supplier();
    BiConsumer<A, ? super T> accumulator = collector.accumulator();
    Set<Collector.Characteristics> characteristics = collector.characteristics();
    if (characteristics.contains(Collector.Characteristics.CONCURRENT) &&
        characteristics.contains(Collector.Characteristics.UNORDERED)) {
      A state = supplier.get();
      forEach(element -> accumulator.accept(state, element));
      return state;
    }
    BinaryOperator<A> combiner = collector.combiner();
    return Parallel.<A>reduce(
        consumeSource(),
        chunk
        -> new ObjectPipeline<T>(chunk).<A>collect(supplier, accumulator, (left, right) -> {}),
        (left, right) -> combiner.apply(left, right));
  }

  private <U> U fold(U identity, BiFunction<U, ? super T, U> function, BinaryOperator<U> combiner) {
    if (runsInParallel())
      return Parallel.<U>reduce(
          consumeSourceFor(function),
          chunk
          -> new ObjectPipeline<T>(chunk).<U>fold(identity, function, combiner),
          (a, b) -> combiner.apply(a, b));
    Object[] result = {identity};
    consumeSourceFor(function).drain((object, bits) -> {
      result[0] = function.apply((U)result[0], (T)object);
      return true;
    });
    return (U)result[0];
  }
}
