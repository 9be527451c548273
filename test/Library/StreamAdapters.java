// Close handlers, parallel streams, spliterators of streams and arrays, and gatherers.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class StreamAdapters {
  static <T> Stream<T> announceClose(Stream<T> stream, String name) {
    return stream.onClose(() -> Show.values("close", name));
  }

  public static void main(String[] arguments) {
    try (Stream<Integer> both = Stream.concat(announceClose(Stream.of(1), "first"),
                                              announceClose(Stream.of(2), "second").sorted())) {
      Show.values(both.flatMap(n -> announceClose(Stream.of(n, n), "inner")).toList());
    }
    try {
      IntStream.empty()
          .onClose(() -> Integer.parseInt("a"))
          .boxed()
          .onClose(() -> Integer.parseInt("b"))
          .close();
    } catch (NumberFormatException failure) {
      Show.values(failure, failure.getSuppressed()[0]);
    }
    Stream<Integer> parallel = List.of(3, 1, 2).parallelStream().sorted();
    Show.values(parallel.isParallel(), parallel.collect(Collectors.groupingByConcurrent(
                                           n -> n % 2, Collectors.counting())));
    Show.values(IntStream.range(0, 3)
                    .mapMulti((n, results) -> IntStream.range(0, n).forEach(results))
                    .sum());

    Spliterator.OfInt suffix = Arrays.spliterator(new int[] {1, 2, 3, 4, 5}, 1, 5);
    Show.values(suffix.characteristics(), StreamSupport.intStream(suffix.trySplit(), false).sum(),
                Spliterators.iterator(suffix).nextInt());
    Spliterator.OfLong countdown =
        new Spliterators.AbstractLongSpliterator(3000, Spliterator.SIZED) {
          long next = 3000;

          public boolean tryAdvance(LongConsumer action) {
            if (next > 0)
              action.accept(next);
            return next-- > 0;
          }
        };
    Show.values(countdown.trySplit().estimateSize(), countdown.estimateSize(),
                StreamSupport.longStream(() -> countdown, 0, false).max(),
                DoubleStream.of(1, 2).map(x -> x).spliterator().getExactSizeIfKnown());

    Show.values(Stream.of(1, 2, 3, 4, 5).gather(Gatherers.windowFixed(2)).toList(),
                Stream.of(1, 2, 3).gather(Gatherers.windowSliding(2)).toList(),
                Stream.of(1).gather(Gatherers.windowSliding(2)).toList(),
                Stream.iterate(1, n -> n + 1)
                    .gather(Gatherers.scan(() -> 0, Integer::sum))
                    .limit(4)
                    .toList());
    Gatherer<Integer, Void, Integer> prefix =
        Gatherer.of((state, n, downstream) -> n < 3 && downstream.push(n));
    Show.values(Stream.iterate(1, n -> n + 1)
                    .gather(prefix.andThen(Gatherers.fold(() -> "", (text, n) -> text + n)))
                    .iterator()
                    .next());

    SplittableRandom random = new SplittableRandom(1);
    Show.values(random.split().nextLong(), random.splits(2).map(child -> child.nextInt()).toList(),
                random.nextInt());
  }
}
