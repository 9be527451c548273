// Stream sources, operations and collectors, and their optional results.
// RUN: %run-configurations %s %S/Inputs/Show.java

import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.stream.*;

public class Streams {
  static Stream<String> createWords() {
    return Stream.of("pear", "fig", "plum", "apple", "fig", "kiwi");
  }

  public static void main(String[] arguments) {
    Show.values(createWords().distinct().sorted().skip(1).map(String::toUpperCase).toList());
    Show.values(createWords().collect(groupingBy(String::length, joining("+"))));
    Show.values(createWords().collect(partitioningBy(word -> word.contains("p"), counting())));
    Show.values(createWords().collect(toMap(word -> word, word -> 1, Integer::sum)));
    Show.outcome(() -> createWords().collect(toMap(word -> word, String::length)));
    Show.values(createWords().flatMapToInt(String::chars).summaryStatistics());
    Show.values(DoubleStream.generate(() -> 0.1).limit(10).sum(), IntStream.empty().average());
    Show.values(LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b));

    // Each element goes through every stage before the next is made.
    Show.values(Stream.iterate(1, n -> 3 * n)
                    .peek(n -> System.out.print(n + " "))
                    .filter(n -> n > 50)
                    .findFirst());
    Stream<String> used = createWords();
    Show.values(used.anyMatch(String::isEmpty));
    Show.outcome(() -> used.count());

    Optional<String> none = createWords().filter(String::isEmpty).findAny();
    Show.values(none.map(String::length).orElse(-1),
                none.or(() -> createWords().max(Comparator.naturalOrder())));
    Show.outcome(none::get);

    Iterable<Integer> digits = () -> List.of(3, 1, 4, 1, 5).iterator();
    Show.values(StreamSupport.stream(digits.spliterator(), false).skip(1).limit(3).toList());
    Show.outcome(() -> new DoubleSummaryStatistics(1, 0, 0, -0.0).getSum());
  }
}
