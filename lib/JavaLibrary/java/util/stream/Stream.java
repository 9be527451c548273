package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import mincc.stream.GeneratorSource;
import mincc.stream.ObjectPipeline;
import mincc.stream.Sink;
import mincc.stream.Source;
import mincc.stream.Sources;

/** A lazy sequence of objects. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
  /** Builds a stream from elements that are added one at a time. */
  interface Builder<T> extends Consumer<T> {
    default Builder<T> add(T element) {
      accept(element);
      return this;
    }

    Stream<T> build();
  }

  Stream<T> filter(Predicate<? super T> predicate);

  <R> Stream<R> map(Function<? super T, ? extends R> function);

  IntStream mapToInt(ToIntFunction<? super T> function);

  LongStream mapToLong(ToLongFunction<? super T> function);

  DoubleStream mapToDouble(ToDoubleFunction<? super T> function);

  <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function);

  IntStream flatMapToInt(Function<? super T, ? extends IntStream> function);

  LongStream flatMapToLong(Function<? super T, ? extends LongStream> function);

  DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> function);

  default<R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> function) {
    return StreamSupport.wrap(this).mapMulti(function);
  }

  default IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> function) {
    Objects.requireNonNull(function);
    return this
        .<Integer>mapMulti(
            (element, results) -> function.accept(element, (IntConsumer)results::accept))
        .mapToInt(box -> box);
  }

  default LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> function) {
    Objects.requireNonNull(function);
    return this
        .<Long>mapMulti(
            (element, results) -> function.accept(element, (LongConsumer)results::accept))
        .mapToLong(box -> box);
  }

  default DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> function) {
    Objects.requireNonNull(function);
    return this
        .<Double>mapMulti(
            (element, results) -> function.accept(element, (DoubleConsumer)results::accept))
        .mapToDouble(box -> box);
  }

  default<R> Stream<R> gather(Gatherer<? super T, ?, R> gatherer) {
    return StreamSupport.wrap(this).gather(gatherer);
  }

  Stream<T> distinct();

  Stream<T> sorted();

  Stream<T> sorted(Comparator<? super T> comparator);

  Stream<T> peek(Consumer<? super T> action);

  Stream<T> limit(long maxSize);

  Stream<T> skip(long count);

  default Stream<T> takeWhile(Predicate<? super T> predicate) {
    return StreamSupport.wrap(this).takeWhile(predicate);
  }

  default Stream<T> dropWhile(Predicate<? super T> predicate) {
    return StreamSupport.wrap(this).dropWhile(predicate);
  }

  void forEach(Consumer<? super T> action);

  void forEachOrdered(Consumer<? super T> action);

  Object[] toArray();

  <A> A[] toArray(IntFunction<A[]> generator);

  default List<T> toList() { return StreamSupport.wrap(this).toList(); }

  T reduce(T identity, BinaryOperator<T> function);

  <U> U reduce(U identity, BiFunction<U, ? super T, U> function, BinaryOperator<U> combiner);

  Optional<T> reduce(BinaryOperator<T> function);

  <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator,
                BiConsumer<R, R> combiner);

  <R, A> R collect(Collector<? super T, A, R> collector);

  Optional<T> min(Comparator<? super T> comparator);

  Optional<T> max(Comparator<? super T> comparator);

  Iterator<T> iterator();

  boolean anyMatch(Predicate<? super T> predicate);

  boolean allMatch(Predicate<? super T> predicate);

  boolean noneMatch(Predicate<? super T> predicate);

  Optional<T> findFirst();

  Optional<T> findAny();

  long count();

  static <T> Stream<T> empty() { return new ObjectPipeline<T>(Sources.range(0, 0)); }

  static <T> Stream<T> of(T element) {
    return new ObjectPipeline<T>(Sources.of(new Object[] {element}, 0, 1));
  }

  @SafeVarargs
  static <T> Stream<T> of(T... elements) {
    return Arrays.stream(elements);
  }

  static <T> Stream<T> ofNullable(T element) {
    return element == null ? Stream.<T>empty() : Stream.<T>of(element);
  }

  static <T> Stream<T> iterate(T seed, UnaryOperator<T> successor) {
    return iterate(seed, element -> true, successor);
  }

  static <T> Stream<T> iterate(T seed, Predicate<? super T> predicate, UnaryOperator<T> successor) {
    Objects.requireNonNull(predicate);
    Objects.requireNonNull(successor);
    return new ObjectPipeline<T>(new Source() {
      private T element = seed;
      private boolean started;

      public boolean advance(Sink sink) {
        if (started)
          element = successor.apply(element);
        started = true;
        return predicate.test(element) && sink.accept(element, 0);
      }
    });
  }

  static <T> Stream<T> generate(Supplier<? extends T> supplier) {
    Objects.requireNonNull(supplier);
    return new ObjectPipeline<T>(new GeneratorSource() {
      public boolean advance(Sink sink) { return sink.accept(supplier.get(), 0); }
    });
  }

  static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
    return new ObjectPipeline<T>(Sources.concat(first, second));
  }

  static <T> Builder<T> builder() {
    return new Builder<T>() {
      private ArrayList<T> elements = new ArrayList<T>();

      public void accept(T element) {
        if (elements == null)
          throw new IllegalStateException();
        elements.add(element);
      }

      public Stream<T> build() {
        if (elements == null)
          throw new IllegalStateException();
        Stream<T> stream = elements.stream();
        elements = null;
        return stream;
      }
    };
  }
}
