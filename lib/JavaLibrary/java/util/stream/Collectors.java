package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import mincc.stream.CompensatedSum;

/**
 * The standard collectors. Type arguments are explicit, which avoids inferring them in each build.
 */
public final class Collectors {
  /** The state of a reduction, which is empty until it has an identity or an element. */
  private static final class Reduction<T> {
    private final BinaryOperator<T> function;
    private boolean present;
    T value;

    Reduction(BinaryOperator<T> function) { this.function = function; }

    Reduction<T> add(T element) {
      value = present ? function.apply(value, element) : element;
      present = true;
      return this;
    }

    Reduction<T> addAll(Reduction<T> other) { return other.present ? add(other.value) : this; }
  }

  private static final class CountAndSum {
    long count;
    long sum;

    CountAndSum add(long values, long total) {
      count += values;
      sum += total;
      return this;
    }

    double getAverage() { return count == 0 ? 0 : (double)sum / count; }
  }

  private Collectors() {}

  // Collections and text.

  public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
    return Collectors.<T, C>collectInto(factory, SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, List<T>> toList() {
    return Collectors.<T, List<T>>collectInto(() -> new ArrayList<T>(), SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, Set<T>> toSet() {
    return Collectors.<T, Set<T>>collectInto(() -> new HashSet<T>(), SimpleCollector.UNORDERED);
  }

  public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
    return collectingAndThen(Collectors.<T>toList(), list -> List.<T>copyOf(list));
  }

  public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
    return collectingAndThen(Collectors.<T>toSet(), set -> Set.<T>copyOf(set));
  }

  public static Collector<CharSequence, ?, String> joining() { return joining(""); }

  public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
    return joining(delimiter, "", "");
  }

  public static Collector<CharSequence, ?, String>
  joining(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    return new SimpleCollector<CharSequence, StringJoiner, String>(
        ()
            -> new StringJoiner(delimiter, prefix, suffix),
        (text, element)
            -> text.add(element),
        (a, b) -> a.merge(b), text -> text.toString(), SimpleCollector.ORDERED);
  }

  // Numbers and reductions.

  public static <T> Collector<T, ?, Long> counting() {
    return Collectors.<T, Long>countAndSum(element -> 0, totals -> totals.count);
  }

  public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> function) {
    return Collectors.<T, Integer>countAndSum(
        element -> function.applyAsInt(element), totals -> (int)totals.sum);
  }

  public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> function) {
    return Collectors.<T, Double>countAndSum(
        element -> function.applyAsInt(element), totals -> totals.getAverage());
  }

  public static <T> Collector<T, ?, IntSummaryStatistics>
  summarizingInt(ToIntFunction<? super T> function) {
    return new SimpleCollector<T, IntSummaryStatistics, IntSummaryStatistics>(
        ()
            -> new IntSummaryStatistics(),
        (summary, element) -> summary.accept(function.applyAsInt(element)), (a, b) -> {
          a.combine(b);
          return a;
        }, null, SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> function) {
    return Collectors.<T, Long>countAndSum(function, totals -> totals.sum);
  }

  public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> function) {
    return Collectors.<T, Double>countAndSum(function, totals -> totals.getAverage());
  }

  public static <T> Collector<T, ?, LongSummaryStatistics>
  summarizingLong(ToLongFunction<? super T> function) {
    return new SimpleCollector<T, LongSummaryStatistics, LongSummaryStatistics>(
        ()
            -> new LongSummaryStatistics(),
        (summary, element) -> summary.accept(function.applyAsLong(element)), (a, b) -> {
          a.combine(b);
          return a;
        }, null, SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> function) {
    return new SimpleCollector<T, CompensatedSum, Double>(
        ()
            -> new CompensatedSum(),
        (sum, element)
            -> sum.add(function.applyAsDouble(element)),
        (a, b) -> a.addAll(b), sum -> sum.getSum(), SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> function) {
    return new SimpleCollector<T, CompensatedSum, Double>(
        ()
            -> new CompensatedSum(),
        (sum, element)
            -> sum.add(function.applyAsDouble(element)),
        (a, b) -> a.addAll(b), sum -> sum.getAverage(), SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, DoubleSummaryStatistics>
  summarizingDouble(ToDoubleFunction<? super T> function) {
    return new SimpleCollector<T, DoubleSummaryStatistics, DoubleSummaryStatistics>(
        ()
            -> new DoubleSummaryStatistics(),
        (summary, element) -> summary.accept(function.applyAsDouble(element)), (a, b) -> {
          a.combine(b);
          return a;
        }, null, SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> comparator) {
    return reducing(BinaryOperator.<T>minBy(comparator));
  }

  public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> comparator) {
    return reducing(BinaryOperator.<T>maxBy(comparator));
  }

  public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> function) {
    return new SimpleCollector<T, Reduction<T>, Optional<T>>(
        ()
            -> new Reduction<T>(function),
        (state, element)
            -> state.add(element),
        (a, b) -> a.addAll(b), state -> Optional.ofNullable(state.value), SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> function) {
    return Collectors.<T, T>reducing(identity, element -> element, function);
  }

  public static <T, U> Collector<T, ?, U>
  reducing(U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> function) {
    return new SimpleCollector<T, Reduction<U>, U>(
        ()
            -> new Reduction<U>(function).add(identity),
        (state, element)
            -> state.add(mapper.apply(element)),
        (a, b) -> a.addAll(b), state -> state.value, SimpleCollector.ORDERED);
  }

  // Adapters of other collectors.

  public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> mapper,
                                                        Collector<? super U, A, R> downstream) {
    BiConsumer<A, ? super U> accumulator = downstream.accumulator();
    return Collectors.<T, A, R>replaceAccumulator(
        downstream, (state, element) -> accumulator.accept(state, mapper.apply(element)));
  }

  public static <T, U, A, R> Collector<T, ?, R>
  flatMapping(Function<? super T, ? extends Stream<? extends U>> mapper,
              Collector<? super U, A, R> downstream) {
    BiConsumer<A, ? super U> accumulator = downstream.accumulator();
    return Collectors.<T, A, R>replaceAccumulator(downstream, (state, element) -> {
      try (Stream<? extends U> results = mapper.apply(element)) {
        if (results != null)
          results.sequential().forEach(result -> accumulator.accept(state, result));
      }
    });
  }

  public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> predicate,
                                                       Collector<? super T, A, R> downstream) {
    BiConsumer<A, ? super T> accumulator = downstream.accumulator();
    return Collectors.<T, A, R>replaceAccumulator(downstream, (state, element) -> {
      if (predicate.test(element))
        accumulator.accept(state, element);
    });
  }

  public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(Collector<T, A, R> downstream,
                                                                    Function<R, RR> finisher) {
    Objects.requireNonNull(finisher);
    Function<A, R> downstreamFinisher = downstream.finisher();
    return new SimpleCollector<T, A, RR>(downstream.supplier(), downstream.accumulator(),
                                         downstream.combiner(),
                                         state
                                         -> finisher.apply(downstreamFinisher.apply(state)),
                                         SimpleCollector.getInheritedMask(downstream));
  }

  public static <T, R1, R2, R> Collector<T, ?, R>
  teeing(Collector<? super T, ?, R1> first, Collector<? super T, ?, R2> second,
         BiFunction<? super R1, ? super R2, R> merger) {
    Objects.requireNonNull(first, "downstream1");
    Objects.requireNonNull(second, "downstream2");
    Objects.requireNonNull(merger, "merger");
    Collector<T, Object, R1> firstCollector = (Collector<T, Object, R1>)first;
    Collector<T, Object, R2> secondCollector = (Collector<T, Object, R2>)second;
    BiConsumer<Object, T> firstAccumulator = firstCollector.accumulator();
    BiConsumer<Object, T> secondAccumulator = secondCollector.accumulator();
    return new SimpleCollector<T, Object[], R>(
        ()
            -> new Object[] {firstCollector.supplier().get(), secondCollector.supplier().get()},
        (pair, element)
            -> {
          firstAccumulator.accept(pair[0], element);
          secondAccumulator.accept(pair[1], element);
        },
        (a, b)
            -> new Object[] {firstCollector.combiner().apply(a[0], b[0]),
                             secondCollector.combiner().apply(a[1], b[1])},
        pair
        -> merger.apply(firstCollector.finisher().apply(pair[0]),
                        secondCollector.finisher().apply(pair[1])),
        SimpleCollector.getInheritedMask(firstCollector) &
            SimpleCollector.getInheritedMask(secondCollector));
  }

  // Maps. Which method of the map adds an entry matters: it decides a hash table's order.

  public static <T, K> Collector<T, ?, Map<K, List<T>>>
  groupingBy(Function<? super T, ? extends K> keyMapper) {
    return groupingBy(keyMapper, Collectors.<T>toList());
  }

  public static <T, K, A, D> Collector<T, ?, Map<K, D>>
  groupingBy(Function<? super T, ? extends K> keyMapper, Collector<? super T, A, D> downstream) {
    return Collectors.<T, K, D, A, Map<K, D>>groupingBy(keyMapper,
                                                        () -> new HashMap<K, D>(), downstream);
  }

  public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M>
  groupingBy(Function<? super T, ? extends K> keyMapper, Supplier<M> factory,
             Collector<? super T, A, D> downstream) {
    Supplier<A> supplier = downstream.supplier();
    Function<K, A> createState = key -> supplier.get();
    BiConsumer<A, ? super T> accumulator = downstream.accumulator();
    Function<A, D> downstreamFinisher = SimpleCollector.getFinisherOrNull(downstream);
    // The map holds each group's state until the results replace them.
    Function<Map<K, A>, M> finishAll = groups -> {
      groups.replaceAll((key, state) -> (A)downstreamFinisher.apply(state));
      return (M)groups;
    };
    return new SimpleCollector<T, Map<K, A>, M>(
        ()
            -> (Map<K, A>)factory.get(),
        (groups, element)
            -> {
          K key = keyMapper.apply(element);
          Objects.requireNonNull(key, "element cannot be mapped to a null key");
          accumulator.accept(groups.computeIfAbsent(key, createState), element);
        },
        (a, b)
            -> mergeMaps(a, b, downstream.combiner()),
        downstreamFinisher == null ? null : finishAll, SimpleCollector.ORDERED);
  }

  public static <T> Collector<T, ?, Map<Boolean, List<T>>>
  partitioningBy(Predicate<? super T> predicate) {
    return partitioningBy(predicate, Collectors.<T>toList());
  }

  public static <T, D, A> Collector<T, ?, Map<Boolean, D>>
  partitioningBy(Predicate<? super T> predicate, Collector<? super T, A, D> downstream) {
    Supplier<A> createState = downstream.supplier();
    BiConsumer<A, ? super T> accumulator = downstream.accumulator();
    BinaryOperator<A> combiner = downstream.combiner();
    Function<A, D> downstreamFinisher = SimpleCollector.getFinisherOrNull(downstream);
    Function<PartitionMap<A>, Map<Boolean, D>> finishBoth = partition
        -> new PartitionMap<D>(downstreamFinisher.apply(partition.falseValue),
                               downstreamFinisher.apply(partition.trueValue));
    return new SimpleCollector<T, PartitionMap<A>, Map<Boolean, D>>(
        ()
            -> new PartitionMap<A>(createState.get(), createState.get()),
        (partition, element)
            -> accumulator.accept(
                predicate.test(element) ? partition.trueValue : partition.falseValue, element),
        (a, b)
            -> new PartitionMap<A>(combiner.apply(a.falseValue, b.falseValue),
                                   combiner.apply(a.trueValue, b.trueValue)),
        downstreamFinisher == null ? null : finishBoth, SimpleCollector.ORDERED);
  }

  public static <T, K, U> Collector<T, ?, Map<K, U>>
  toMap(Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper) {
    return Collectors.<T, K, U, Map<K, U>>collectUniqueKeys(keyMapper, valueMapper,
                                                            () -> new HashMap<K, U>());
  }

  public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>>
  toConcurrentMap(Function<? super T, ? extends K> keyMapper,
                  Function<? super T, ? extends U> valueMapper) {
    return SimpleCollector.markConcurrent(
        Collectors.<T, K, U, ConcurrentMap<K, U>>collectUniqueKeys(
            keyMapper, valueMapper, () -> new ConcurrentHashMap<K, U>()));
  }

  public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>>
  toConcurrentMap(Function<? super T, ? extends K> keyMapper,
                  Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger) {
    return Collectors.<T, K, U, ConcurrentMap<K, U>>toConcurrentMap(
        keyMapper, valueMapper, merger, () -> new ConcurrentHashMap<K, U>());
  }

  public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M>
  toConcurrentMap(Function<? super T, ? extends K> keyMapper,
                  Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger,
                  Supplier<M> factory) {
    return SimpleCollector.markConcurrent(
        Collectors.<T, K, U, M>toMap(keyMapper, valueMapper, merger, factory));
  }

  public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>>
  groupingByConcurrent(Function<? super T, ? extends K> keyMapper) {
    return groupingByConcurrent(keyMapper, Collectors.<T>toList());
  }

  public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>>
  groupingByConcurrent(Function<? super T, ? extends K> keyMapper,
                       Collector<? super T, A, D> downstream) {
    return Collectors.<T, K, A, D, ConcurrentMap<K, D>>groupingByConcurrent(
        keyMapper, () -> new ConcurrentHashMap<K, D>(), downstream);
  }

  public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M>
  groupingByConcurrent(Function<? super T, ? extends K> keyMapper, Supplier<M> factory,
                       Collector<? super T, A, D> downstream) {
    return SimpleCollector.markConcurrent(Collectors.<T, K, D, A, M>groupingBy(
        keyMapper, factory, Collectors.<T, A, D>makeThreadSafe(downstream)));
  }

  /** Unless {@code collector} is concurrent, the result locks a state to accumulate into it. */
  private static <T, A, R> Collector<? super T, A, R>
  makeThreadSafe(Collector<? super T, A, R> collector) {
    if (collector.characteristics().contains(Collector.Characteristics.CONCURRENT))
      return collector;
    BiConsumer<A, ? super T> accumulator = collector.accumulator();
    return Collectors.<T, A, R>replaceAccumulator(collector, (state, element) -> {
      synchronized (state) {
        accumulator.accept(state, element);
  }
});
}

private static <T, K, U, M extends Map<K, U>> Collector<T, ?, M>
collectUniqueKeys(Function<? super T, ? extends K> keyMapper,
                  Function<? super T, ? extends U> valueMapper, Supplier<M> factory) {
  return new SimpleCollector<T, M, M>(
      factory,
      (map, element)
          -> Collectors.<K, U>putUnique(map, keyMapper.apply(element), valueMapper.apply(element)),
      (a, b)
          -> {
        for (Map.Entry<K, U> entry : b.entrySet())
          putUnique(a, entry.getKey(), entry.getValue());
        return a;
      },
      null, SimpleCollector.ORDERED);
}

public static <T, K, U> Collector<T, ?, Map<K, U>>
toMap(Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper,
      BinaryOperator<U> merger) {
  return Collectors.<T, K, U, Map<K, U>>toMap(keyMapper, valueMapper, merger,
                                              () -> new HashMap<K, U>());
}

public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M>
toMap(Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper,
      BinaryOperator<U> merger, Supplier<M> factory) {
  return new SimpleCollector<T, M, M>(
      factory,
      (map, element)
          -> map.merge(keyMapper.apply(element), valueMapper.apply(element), merger),
      (a, b) -> mergeMaps(a, b, merger), null, SimpleCollector.ORDERED);
}

public static <T, K, U> Collector<T, ?, Map<K, U>>
toUnmodifiableMap(Function<? super T, ? extends K> keyMapper,
                  Function<? super T, ? extends U> valueMapper) {
  Objects.requireNonNull(keyMapper, "keyMapper");
  Objects.requireNonNull(valueMapper, "valueMapper");
  return collectingAndThen(Collectors.<T, K, U>toMap(keyMapper, valueMapper),
                           map -> Map.<K, U>copyOf(map));
}

public static <T, K, U> Collector<T, ?, Map<K, U>>
toUnmodifiableMap(Function<? super T, ? extends K> keyMapper,
                  Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger) {
  Objects.requireNonNull(keyMapper, "keyMapper");
  Objects.requireNonNull(valueMapper, "valueMapper");
  Objects.requireNonNull(merger, "mergeFunction");
  return collectingAndThen(Collectors.<T, K, U>toMap(keyMapper, valueMapper, merger),
                           map -> Map.<K, U>copyOf(map));
}

private static <T, C extends Collection<T>> Collector<T, ?, C> collectInto(Supplier<C> factory,
                                                                           int characteristics) {
  return new SimpleCollector<T, C, C>(factory,
                                      (collection, element) -> collection.add(element), (a, b) -> {
                                        a.addAll(b);
                                        return a;
                                      }, null, characteristics);
}

private static <T, R> Collector<T, ?, R> countAndSum(ToLongFunction<? super T> function,
                                                     Function<CountAndSum, R> finisher) {
  return new SimpleCollector<T, CountAndSum, R>(
      ()
          -> new CountAndSum(),
      (totals, element)
          -> totals.add(1, function.applyAsLong(element)),
      (a, b) -> a.add(b.count, b.sum), finisher, SimpleCollector.ORDERED);
}

/** The downstream collector with another accumulator. */
private static <T, A, R> Collector<T, A, R> replaceAccumulator(Collector<?, A, R> downstream,
                                                               BiConsumer<A, T> accumulator) {
  return new SimpleCollector<T, A, R>(downstream.supplier(), accumulator, downstream.combiner(),
                                      SimpleCollector.getFinisherOrNull(downstream),
                                      SimpleCollector.getInheritedMask(downstream));
}

private static <K, V> void putUnique(Map<K, V> map, K key, V value) {
  V oldValue = map.putIfAbsent(key, Objects.requireNonNull(value));
  if (oldValue != null)
    throw new IllegalStateException("Duplicate key " + key + " (attempted merging values " +
                                    oldValue + " and " + value + ")");
}

private static <K, V, M extends Map<K, V>> M mergeMaps(M a, M b, BinaryOperator<V> merger) {
  for (Map.Entry<K, V> entry : b.entrySet())
    a.merge(entry.getKey(), entry.getValue(), merger);
  return a;
}
}
