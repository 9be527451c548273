// The default methods that compose functions and predicates.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.function.*;

public class FunctionComposition {
  public static void main(String[] arguments) {
    Function<Integer, Integer> twice = n -> 2 * n;
    UnaryOperator<Integer> next = n -> n + 1;
    Predicate<String> empty = String::isEmpty;
    Show.values(twice.andThen(next).apply(5), twice.compose(next).apply(5),
                empty.negate().and(empty).test(""));
  }
}
