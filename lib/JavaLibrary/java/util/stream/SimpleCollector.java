package java.util.stream;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** A collector made of four functions. A null finisher is the identity. */
final class SimpleCollector<T, A, R> implements Collector<T, A, R> {
  // Masks of characteristics, with a bit for each ordinal.
  static final int ORDERED = 0;
  static final int CONCURRENT = 1;
  static final int UNORDERED = 2;
  private static final int IDENTITY_FINISH = 4;

  private final Supplier<A> supplier;
  private final BiConsumer<A, T> accumulator;
  private final BinaryOperator<A> combiner;
  private final Function<A, R> finisher;
  private final int mask;

  SimpleCollector(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner,
                  Function<A, R> finisher, int mask) {
    this.supplier = supplier;
    this.accumulator = accumulator;
    this.combiner = combiner;
    this.finisher = finisher;
    this.mask = finisher == null ? mask | IDENTITY_FINISH : mask;
  }

  static int toMask(Characteristics[] characteristics) {
    int mask = 0;
    for (Characteristics characteristic : characteristics)
      mask |= 1 << characteristic.ordinal();
    return mask;
  }

  static <T, A, R> Collector<T, A, R> markConcurrent(Collector<T, A, R> collector) {
    return new SimpleCollector<T, A, R>(collector.supplier(), collector.accumulator(),
                                        collector.combiner(), getFinisherOrNull(collector),
                                        CONCURRENT | UNORDERED);
  }

  /** Returns the characteristics that a wrapper of {@code collector} inherits. */
  static int getInheritedMask(Collector<?, ?, ?> collector) {
    Set<Characteristics> characteristics = collector.characteristics();
    return (characteristics.contains(Characteristics.UNORDERED) ? UNORDERED : 0) |
        (characteristics.contains(Characteristics.CONCURRENT) ? CONCURRENT : 0);
  }

  /** Returns the collector's finisher, or null if it has IDENTITY_FINISH. */
  static <A, R> Function<A, R> getFinisherOrNull(Collector<?, A, R> collector) {
    return collector.characteristics().contains(Characteristics.IDENTITY_FINISH)
        ? null
        : collector.finisher();
  }

  public Supplier<A> supplier() { return supplier; }

  public BiConsumer<A, T> accumulator() { return accumulator; }

  public BinaryOperator<A> combiner() { return combiner; }

  public Function<A, R> finisher() { return finisher != null ? finisher : state -> (R)state; }

  public Set<Characteristics> characteristics() {
    return new AbstractSet<Characteristics>() {
      public int size() { return Integer.bitCount(mask); }

      public boolean contains(Object value) {
        return value instanceof Characteristics characteristic &&
            (mask >> characteristic.ordinal() & 1) != 0;
      }

      public Iterator<Characteristics> iterator() {
        ArrayList<Characteristics> members = new ArrayList<Characteristics>();
        for (Characteristics characteristic : Characteristics.values())
          if (contains(characteristic))
            members.add(characteristic);
        return Collections.<Characteristics>unmodifiableList(members).iterator();
      }
    };
  }
}
