// The methods that are defaults in the JDK's streams are defaults here.
// RUN: %mincc -fsyntax-only -verify %s
// expected-no-diagnostics
import java.util.List;
import java.util.function.*;
import java.util.stream.*;

interface Names extends Stream<String> {
  default List<String> getMiddle(Predicate<String> test) {
    Stream.super.takeWhile(test);
    Stream.super.dropWhile(test);
    Stream.super.<String>mapMulti((name, sink) -> sink.accept(name));
    return Stream.super.toList();
  }
}

interface Counts extends IntStream {
  default IntStream getSmall() { return IntStream.super.takeWhile(count -> count < 3); }
}
