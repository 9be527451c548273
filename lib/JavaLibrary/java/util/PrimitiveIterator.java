package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** An iterator that can return its elements unboxed. */
public interface PrimitiveIterator<T, C> extends Iterator<T> {
  void forEachRemaining(C action);

  /** An iterator over ints. */
  interface OfInt extends PrimitiveIterator<Integer, IntConsumer> {
    int nextInt();

    default Integer next() { return nextInt(); }

    default void forEachRemaining(IntConsumer action) {
      Objects.requireNonNull(action);
      while (hasNext())
        action.accept(nextInt());
    }

    default void forEachRemaining(Consumer<? super Integer> action) {
      Objects.requireNonNull(action);
      forEachRemaining(action instanceof IntConsumer unboxed
                           ? unboxed
                           : (IntConsumer)value -> action.accept(value));
    }
  }

  /** An iterator over longs. */
  interface OfLong extends PrimitiveIterator<Long, LongConsumer> {
    long nextLong();

    default Long next() { return nextLong(); }

    default void forEachRemaining(LongConsumer action) {
      Objects.requireNonNull(action);
      while (hasNext())
        action.accept(nextLong());
    }

    default void forEachRemaining(Consumer<? super Long> action) {
      Objects.requireNonNull(action);
      forEachRemaining(action instanceof LongConsumer unboxed
                           ? unboxed
                           : (LongConsumer)value -> action.accept(value));
    }
  }

  /** An iterator over doubles. */
  interface OfDouble extends PrimitiveIterator<Double, DoubleConsumer> {
    double nextDouble();

    default Double next() { return nextDouble(); }

    default void forEachRemaining(DoubleConsumer action) {
      Objects.requireNonNull(action);
      while (hasNext())
        action.accept(nextDouble());
    }

    default void forEachRemaining(Consumer<? super Double> action) {
      Objects.requireNonNull(action);
      forEachRemaining(action instanceof DoubleConsumer unboxed
                           ? unboxed
                           : (DoubleConsumer)value -> action.accept(value));
    }
  }
}
