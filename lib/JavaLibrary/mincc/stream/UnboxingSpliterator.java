package mincc.stream;

import java.util.Comparator;
import java.util.Spliterator;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** A spliterator of primitive values over one of their boxes. */
public abstract class UnboxingSpliterator<T> implements Spliterator<T> {
  final Spliterator<T> boxes;

  UnboxingSpliterator(Spliterator<T> boxes) { this.boxes = boxes; }

  public long estimateSize() { return boxes.estimateSize(); }

  public int characteristics() { return boxes.characteristics(); }

  public Comparator<? super T> getComparator() { return boxes.getComparator(); }

  public static final class Ints extends UnboxingSpliterator<Integer> implements Spliterator.OfInt {
    public Ints(Spliterator<Integer> boxes) { super(boxes); }

    /** Returns null if {@code boxes} is null. */
    public static Spliterator.OfInt ofNullable(Spliterator<Integer> boxes) {
      return boxes == null ? null : new Ints(boxes);
    }

    public Spliterator.OfInt trySplit() { return ofNullable(boxes.trySplit()); }

    public boolean tryAdvance(IntConsumer action) { return boxes.tryAdvance(action::accept); }

    public void forEachRemaining(IntConsumer action) { boxes.forEachRemaining(action::accept); }
  }

  public static final class Longs extends UnboxingSpliterator<Long> implements Spliterator.OfLong {
    public Longs(Spliterator<Long> boxes) { super(boxes); }

    /** Returns null if {@code boxes} is null. */
    public static Spliterator.OfLong ofNullable(Spliterator<Long> boxes) {
      return boxes == null ? null : new Longs(boxes);
    }

    public Spliterator.OfLong trySplit() { return ofNullable(boxes.trySplit()); }

    public boolean tryAdvance(LongConsumer action) { return boxes.tryAdvance(action::accept); }

    public void forEachRemaining(LongConsumer action) { boxes.forEachRemaining(action::accept); }
  }

  public static final class Doubles
      extends UnboxingSpliterator<Double> implements Spliterator.OfDouble {
    public Doubles(Spliterator<Double> boxes) { super(boxes); }

    /** Returns null if {@code boxes} is null. */
    public static Spliterator.OfDouble ofNullable(Spliterator<Double> boxes) {
      return boxes == null ? null : new Doubles(boxes);
    }

    public Spliterator.OfDouble trySplit() { return ofNullable(boxes.trySplit()); }

    public boolean tryAdvance(DoubleConsumer action) { return boxes.tryAdvance(action::accept); }

    public void forEachRemaining(DoubleConsumer action) { boxes.forEachRemaining(action::accept); }
  }
}
