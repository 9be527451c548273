package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** A source of elements for a stream. With one thread, the library never splits one. */
public interface Spliterator<T> {
  int DISTINCT = 0x1;
  int SORTED = 0x4;
  int ORDERED = 0x10;
  int SIZED = 0x40;
  int NONNULL = 0x100;
  int IMMUTABLE = 0x400;
  int CONCURRENT = 0x1000;
  int SUBSIZED = 0x4000;

  boolean tryAdvance(Consumer<? super T> action);

  Spliterator<T> trySplit();

  long estimateSize();

  int characteristics();

  default void forEachRemaining(Consumer<? super T> action) {
    while (tryAdvance(action))
      continue;
  }

  default long getExactSizeIfKnown() {
    return (characteristics() & SIZED) == 0 ? -1 : estimateSize();
  }

  default boolean hasCharacteristics(int characteristics) {
    return (characteristics() & characteristics) == characteristics;
  }

  default Comparator<? super T> getComparator() { throw new IllegalStateException(); }

  /** A spliterator that can pass its elements unboxed, to a consumer of type {@code C}. */
  interface OfPrimitive<T, C, S extends OfPrimitive<T, C, S>> extends Spliterator<T> {
    S trySplit();

    boolean tryAdvance(C action);

    default void forEachRemaining(C action) {
      while (tryAdvance(action))
        continue;
    }
  }

  /** A spliterator over ints. */
  interface OfInt extends OfPrimitive<Integer, IntConsumer, OfInt> {
    OfInt trySplit();

    boolean tryAdvance(IntConsumer action);

    default void forEachRemaining(IntConsumer action) {
      while (tryAdvance(action))
        continue;
    }

    default boolean tryAdvance(Consumer<? super Integer> action) {
      return tryAdvance(adaptConsumer(action));
    }

    default void forEachRemaining(Consumer<? super Integer> action) {
      forEachRemaining(adaptConsumer(action));
    }

    private static IntConsumer adaptConsumer(Consumer<? super Integer> action) {
      return action instanceof IntConsumer unboxed ? unboxed : action::accept;
    }
  }

  /** A spliterator over longs. */
  interface OfLong extends OfPrimitive<Long, LongConsumer, OfLong> {
    OfLong trySplit();

    boolean tryAdvance(LongConsumer action);

    default void forEachRemaining(LongConsumer action) {
      while (tryAdvance(action))
        continue;
    }

    default boolean tryAdvance(Consumer<? super Long> action) {
      return tryAdvance(adaptConsumer(action));
    }

    default void forEachRemaining(Consumer<? super Long> action) {
      forEachRemaining(adaptConsumer(action));
    }

    private static LongConsumer adaptConsumer(Consumer<? super Long> action) {
      return action instanceof LongConsumer unboxed ? unboxed : action::accept;
    }
  }

  /** A spliterator over doubles. */
  interface OfDouble extends OfPrimitive<Double, DoubleConsumer, OfDouble> {
    OfDouble trySplit();

    boolean tryAdvance(DoubleConsumer action);

    default void forEachRemaining(DoubleConsumer action) {
      while (tryAdvance(action))
        continue;
    }

    default boolean tryAdvance(Consumer<? super Double> action) {
      return tryAdvance(adaptConsumer(action));
    }

    default void forEachRemaining(Consumer<? super Double> action) {
      forEachRemaining(adaptConsumer(action));
    }

    private static DoubleConsumer adaptConsumer(Consumer<? super Double> action) {
      return action instanceof DoubleConsumer unboxed ? unboxed : action::accept;
    }
  }
}
