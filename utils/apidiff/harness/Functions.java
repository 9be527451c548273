import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Observes the functions that the library returns, by applying them to sample arguments. */
@SuppressWarnings({"rawtypes", "unchecked"})
final class Functions {
  static boolean isFunction(Object value) { return createApplication(value) != null; }

  static Object applyToSamples(Object function) { return createApplication(function).get(); }

  /** Returns null if {@code value} is not of a functional type that a library method returns. */
  private static Supplier<Object> createApplication(Object value) {
    return switch (value) {
      // These have state of their own, although they may implement a functional interface.
      case IntSummaryStatistics _, LongSummaryStatistics _, DoubleSummaryStatistics _ -> null;
      case Stream.Builder _, IntStream.Builder _, LongStream.Builder _ -> null;
      case DoubleStream.Builder _, Iterator _, Spliterator _, BaseStream _ -> null;
      case Comparator order -> () -> List.of(order.compare(1, 2), order.compare(5, 3),
                                             order.compare(2, 4), compareWithNull(order));
      case Collector collector -> () -> Stream.of(3, 1, 2, 5).collect(collector);
      case Function function -> () -> function.apply(3);
      case BiFunction function -> () -> function.apply(3, 4);
      case Predicate test -> () -> List.of(test.test("abc"), test.test("1"), test.test(null));
      case BiPredicate test -> () -> List.of(test.test(1, 1), test.test(1, 2));
      case IntPredicate test -> () -> List.of(test.test(1), test.test(2));
      case LongPredicate test -> () -> List.of(test.test(1), test.test(2));
      case DoublePredicate test -> () -> List.of(test.test(1), test.test(2));
      case IntUnaryOperator operator -> () -> operator.applyAsInt(3);
      case LongUnaryOperator operator -> () -> operator.applyAsLong(3);
      case DoubleUnaryOperator operator -> () -> operator.applyAsDouble(3);
      case Consumer action -> createVoidApplication(() -> action.accept(3));
      case BiConsumer action -> createVoidApplication(() -> action.accept(3, 4));
      case IntConsumer action -> createVoidApplication(() -> action.accept(3));
      case LongConsumer action -> createVoidApplication(() -> action.accept(3));
      case DoubleConsumer action -> createVoidApplication(() -> action.accept(3));
      case Supplier supplier -> supplier;
      case null, default -> null;
    };
  }

  private static Supplier<Object> createVoidApplication(Runnable action) {
    return () -> {
      action.run();
      return null;
    };
  }

  private static String compareWithNull(Comparator order) {
    try {
      return order.compare(null, 1) + " " + order.compare(1, null) + " " +
          order.compare(null, null);
    } catch (NullPointerException thrown) {
      return "null is rejected";
    }
  }
}
