// Parallel streams: sources, stateful stages, terminal operations, failures and the choice of pool.
// RUN: %run-configurations %s %S/../Inputs/Show.java

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

public class ParallelStreams {
  static final int SIZE = 100_000;
  static final List<Integer> NUMBERS = new ArrayList<>();

  /** Returns true if {@code operation} has the same result in parallel as in sequence. */
  static <T> boolean agrees(Supplier<Stream<T>> source, Function<Stream<T>, Object> operation) {
    return Objects.equals(operation.apply(source.get()), operation.apply(source.get().parallel()));
  }

  static List<Object> collectInOrder(Stream<?> stream) {
    List<Object> elements = new ArrayList<>();
    stream.forEachOrdered(elements::add);
    return elements;
  }

  static void checkOperations(String name, Supplier<Stream<Integer>> source) {
    List<Function<Stream<Integer>, Object>> operations =
        List.of(s
                -> s.map(n -> n * 3).toList(),
                s
                -> s.filter(n -> n % 3 == 0).count(),
                s
                -> collectInOrder(s.flatMap(n -> Stream.of(n, null))),
                s
                -> s.map(n -> n % 5000).distinct().map(n -> n + 1).toList(),
                s
                -> s.sorted(Comparator.comparing(n -> n % 100)).skip(3).limit(70_000).toList(),
                s
                -> s.map(n -> - n).skip(10).map(n -> n + 1).limit(20_000).toList(),
                s
                -> s.filter(n -> n % 2 == 0).skip(7).limit(9000).toList(),
                s
                -> s.map(n -> n).dropWhile(n -> n < 90_000).takeWhile(n -> n != 77).toList(),
                s
                -> s.filter(n -> n > 99_990).findFirst(),
                s
                -> s.allMatch(n -> n != 5),
                s
                -> s.reduce((a, b) -> b),
                s
                -> s.mapToLong(n -> n).summaryStatistics().toString(),
                s
                -> s.mapToInt(n -> n).average(),
                s
                -> Arrays.hashCode(s.mapToDouble(n -> - n).sorted().toArray()),
                s
                -> s.map(n -> n + 1).gather(Gatherers.windowFixed(7)).toList(),
                s
                -> s.collect(Collectors.groupingBy(
                    n -> n % 10, Collectors.mapping(String::valueOf, Collectors.joining(",")))),
                s
                -> s.collect(Collectors.groupingByConcurrent(n -> n % 3, Collectors.counting())),
                s
                -> s.collect(Collectors.partitioningBy(n -> n % 2 == 0)),
                s -> s.collect(Collectors.toMap(n -> n % 1000, n -> n, (a, b) -> b)));
    for (int i = 0; i < operations.size(); i++)
      if (!agrees(source, operations.get(i)))
        Show.values(name, "differs in operation", i);
    Show.values(name, source.get().parallel().mapToInt(n -> n).sum());
  }

  static void checkSources() throws IOException {
    for (int i = 0; i < SIZE; i++)
      NUMBERS.add(i * 7919 % SIZE);
    checkOperations("empty", Stream::empty);
    checkOperations("list", NUMBERS::stream);
    checkOperations("linked", new LinkedList<>(NUMBERS.subList(0, 9000))::stream);
    checkOperations("iterate", () -> Stream.iterate(0, n -> n + 3).limit(9000));
    checkOperations("concat",
                    () -> Stream.concat(Stream.of(4, 5), IntStream.range(0, 9000).boxed()));
    Path path = Files.createTempFile("lines", ".txt");
    Files.writeString(path, NUMBERS.stream()
                                .limit(9000)
                                .map(n -> n + List.of("\n", "\r\n", "\r").get(n % 3))
                                .collect(Collectors.joining("", "", "12")));
    try (Stream<String> lines = Files.lines(path);
         BufferedReader reader = Files.newBufferedReader(path)) {
      List<String> expected = Files.readAllLines(path);
      Show.values(lines.parallel().toList().equals(expected),
                  reader.lines().parallel().toList().equals(expected));
    }
    Files.delete(path);
    Show.values(new HashSet<>(NUMBERS).parallelStream().mapToLong(n -> n).sum(),
                new SplittableRandom(1).longs(SIZE, 1, 9).parallel().filter(n -> n > 0).count());
  }

  static void checkInfiniteStreams() {
    Show.values(
        Stream.iterate(1, n -> n + 1).parallel().filter(n -> n % 1000 == 0).limit(3).toList(),
        IntStream.iterate(1, n -> n + 1).parallel().anyMatch(n -> n == 50_000),
        new Random(1).ints().parallel().unordered().distinct().limit(5).count(),
        LongStream.range(0, 1L << 60).parallel().skip(5000).findFirst(),
        Stream.of(1, 2).parallel().flatMap(n -> Stream.generate(() -> n)).findFirst());
    AtomicInteger counter = new AtomicInteger();
    Show.values(
        Stream.generate(() -> 2).parallel().limit(1000).reduce(0, Integer::sum),
        IntStream.range(0, SIZE).parallel().peek(n -> counter.incrementAndGet()).limit(10).sum(),
        counter);
  }

  static void checkGatherer() {
    Gatherer<Integer, long[], Long> sum = Gatherer.of(() -> new long[1], (state, n, downstream) -> {
      state[0] += n;
      return true;
    }, (a, b) -> new long[] {a[0] + b[0]}, (state, downstream) -> downstream.push(state[0]));
    Gatherer<Integer, Void, Integer> prefix =
        Gatherer.of((state, n, downstream) -> n < 5 && downstream.push(n));
    Show.values(NUMBERS.parallelStream().gather(sum).toList(),
                IntStream.range(0, SIZE).boxed().parallel().gather(prefix).toList());
    Show.values(Stream.iterate(1, n -> n + 1)
                    .gather(Gatherers.mapConcurrent(3, n -> n * n))
                    .limit(5)
                    .toList());
    Show.outcome(
        () -> Stream.of("1", "x").gather(Gatherers.mapConcurrent(2, Integer::valueOf)).toList());
    Show.outcome(() -> Gatherers.mapConcurrent(0, n -> n));
    Show.outcome(() -> Gatherers.mapConcurrent(1, null));
  }

  /** The threads of a pool of three must all be inside the stream at once. */
  static void checkPool() throws Exception {
    ForkJoinPool pool = new ForkJoinPool(3);
    AtomicInteger arrivalCount = new AtomicInteger();
    Show.values(pool.submit(() -> IntStream.range(0, 3).parallel().allMatch(n -> {
                      arrivalCount.incrementAndGet();
                      while (arrivalCount.get() < 3)
                        Thread.yield();
                      return ForkJoinTask.getPool() == pool;
                    }))
                    .get());
    // Each of the chunks adds the identity once.
    Show.values(
        pool.submit(() -> IntStream.range(0, 1000).parallel().reduce(1_000_000, Integer::sum))
            .get());
    pool.shutdown();
    Show.values(
        IntStream.range(0, 300).parallel().map(n -> IntStream.range(0, n).parallel().sum()).sum());
  }

  /** Blocks of primitives, and chunks that produce more elements than they may buffer. */
  static void checkLargeChunks() {
    Show.values(IntStream.range(-SIZE, SIZE)
                    .parallel()
                    .filter(n -> n % 3 != 0)
                    .map(n -> n * n)
                    .mapToLong(n -> n * 5L)
                    .filter(n -> n > 0)
                    .mapToDouble(n -> n % 64)
                    .map(x -> x / 2)
                    .sum());
    long[] hash = {0};
    IntStream.range(0, 4)
        .parallel()
        .flatMap(n -> IntStream.range(n, 270_000))
        .skip(1)
        .map(n -> n + 1)
        .forEachOrdered(n -> hash[0] = 31 * hash[0] + n);
    Show.values(hash[0]);
  }

  public static void main(String[] args) throws Exception {
    checkSources();
    checkInfiniteStreams();
    checkGatherer();
    checkPool();
    checkLargeChunks();
    try {
      IntStream.range(0, SIZE).parallel().forEach(n -> Objects.checkIndex(n, SIZE - 1));
    } catch (IndexOutOfBoundsException failure) {
      Show.values(failure.getClass());
    }
    Thread.currentThread().interrupt();
    Show.values(NUMBERS.parallelStream().max(Comparator.naturalOrder()), Thread.interrupted());
  }
}
