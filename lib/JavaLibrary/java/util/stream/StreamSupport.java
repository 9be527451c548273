package java.util.stream;

import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mincc.Enables;
import mincc.stream.ObjectPipeline;
import mincc.stream.Sources;

/** Creates a stream from a spliterator. */
public final class StreamSupport {
  private StreamSupport() {}

  @Enables("parallel-streams")
  public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
    return createStream(source, parallel);
  }

  @Enables("parallel-streams")
  public static <T> Stream<T> stream(Supplier<? extends Spliterator<T>> supplier,
                                     int characteristics, boolean parallel) {
    return createLazyStream(supplier, characteristics, parallel);
  }

  @Enables("parallel-streams")
  public static IntStream intStream(Spliterator.OfInt source, boolean parallel) {
    return createStream(source, parallel).mapToInt(box -> box);
  }

  @Enables("parallel-streams")
  public static IntStream intStream(Supplier<? extends Spliterator.OfInt> supplier,
                                    int characteristics, boolean parallel) {
    return StreamSupport.<Integer>createLazyStream(supplier, characteristics, parallel)
        .mapToInt(box -> box);
  }

  @Enables("parallel-streams")
  public static LongStream longStream(Spliterator.OfLong source, boolean parallel) {
    return createStream(source, parallel).mapToLong(box -> box);
  }

  @Enables("parallel-streams")
  public static LongStream longStream(Supplier<? extends Spliterator.OfLong> supplier,
                                      int characteristics, boolean parallel) {
    return StreamSupport.<Long>createLazyStream(supplier, characteristics, parallel)
        .mapToLong(box -> box);
  }

  @Enables("parallel-streams")
  public static DoubleStream doubleStream(Spliterator.OfDouble source, boolean parallel) {
    return createStream(source, parallel).mapToDouble(box -> box);
  }

  @Enables("parallel-streams")
  public static DoubleStream doubleStream(Supplier<? extends Spliterator.OfDouble> supplier,
                                          int characteristics, boolean parallel) {
    return StreamSupport.<Double>createLazyStream(supplier, characteristics, parallel)
        .mapToDouble(box -> box);
  }

  /** Adapts a user-defined stream to the library's, for the default methods of Stream. */
  static <T> Stream<T> wrap(Stream<T> other) {
    return createStream(other.spliterator(), other.isParallel()).onClose(other::close);
  }

  // The public methods do not call each other, since a variable flag enables parallel streams.
  private static <T> Stream<T> createStream(Spliterator<T> source, boolean parallel) {
    return new ObjectPipeline<T>(Sources.of(source, parallel));
  }

  private static <T> Stream<T> createLazyStream(Supplier<? extends Spliterator<T>> supplier,
                                                int characteristics, boolean parallel) {
    return createStream(new LazySpliterator<T>(Objects.requireNonNull(supplier), characteristics),
                        parallel);
  }

  /** Calls the supplier when an element or the size is first needed. */
  private static final class LazySpliterator<T> implements Spliterator<T> {
    private final Supplier<? extends Spliterator<T>> supplier;
    private final int characteristics;
    private Spliterator<T> delegate;

    LazySpliterator(Supplier<? extends Spliterator<T>> supplier, int characteristics) {
      this.supplier = supplier;
      this.characteristics = characteristics;
    }

    private Spliterator<T> getDelegate() {
      if (delegate == null)
        delegate = supplier.get();
      return delegate;
    }

    public boolean tryAdvance(Consumer<? super T> action) {
      return getDelegate().tryAdvance(action);
    }

    public void forEachRemaining(Consumer<? super T> action) {
      getDelegate().forEachRemaining(action);
    }

    public Spliterator<T> trySplit() { return getDelegate().trySplit(); }

    public long estimateSize() { return getDelegate().estimateSize(); }

    public int characteristics() { return characteristics; }

    public Comparator<? super T> getComparator() {
      return hasCharacteristics(SORTED) ? null : Spliterator.super.getComparator();
    }
  }
}
