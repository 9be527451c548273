package mincc.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BiConsumer;
import mincc.Requires;

/**
 * The entry points of parallel evaluation, which only a program with a parallel stream compiles.
 *
 * <p>A terminal operation evaluates each chunk of the stream with its own sequential code, and
 * combines the results. The interfaces here are not those of java.util.function, so that a
 * sequential program does not reach the bodies of their lambdas.
 */
final class Parallel {
  /** Evaluates a sequential stream of consecutive elements. */
  interface ChunkFunction<R> {
    R apply(Source chunk);
  }

  /** Combines the results of two adjacent chunks. */
  interface Combiner<R> {
    R combine(R left, R right);
  }

  /** Evaluates a sequential stream of consecutive elements for its side effects. */
  interface ChunkAction {
    void accept(Source chunk);
  }

  interface ArrayFactory<A> {
    A create(int length);
  }

  private Parallel() {}

  @Requires("parallel-streams")
  static boolean isEnabledFor(Source source) {
    return source != null && source.root.isParallel;
  }

  /** For a reduction whose result may depend on the chunks, which are those of the JDK. */
  @Requires("parallel-streams")
  static <R> R reduce(Source source, ChunkFunction<R> function, Combiner<R> combiner) {
    return new ReductionJob<R>(ParallelJob.Granularity.COARSE, function, combiner).reduce(source);
  }

  /** For a reduction whose result is independent of the chunks. Smaller ones balance the load. */
  @Requires("parallel-streams")
  static <R> R reduceExactly(Source source, ChunkFunction<R> function, Combiner<R> combiner) {
    return new ReductionJob<R>(ParallelJob.Granularity.FINE, function, combiner).reduce(source);
  }

  /** A mutable reduction, whose {@code combiner} merges its second argument into its first. */
  @Requires("parallel-streams")
  static <R> R collect(Source source, ChunkFunction<R> function, BiConsumer<R, R> combiner) {
    return Parallel.<R>reduce(source, function, (left, right) -> {
      combiner.accept(left, right);
      return left;
    });
  }

  @Requires("parallel-streams")
  static void forEach(Source source, ChunkAction action) {
    Parallel.<Object>reduceExactly(source, chunk -> {
      action.accept(chunk);
      return null;
    }, (left, right) -> null);
  }

  /** Concatenates the arrays that {@code function} returns. */
  @Requires("parallel-streams")
  static <A> A toArray(Source source, ChunkFunction<A> function, ArrayFactory<A> factory) {
    Pipeline.checkArraySize(source.size());
    ArrayList<A> parts = Parallel.<ArrayList<A>>reduceExactly(source,
                                                              chunk
                                                              -> {
                                                                ArrayList<A> part =
                                                                    new ArrayList<A>(1);
                                                                part.add(function.apply(chunk));
                                                                return part;
                                                              },
                                                              (left, right) -> {
                                                                left.addAll(right);
                                                                return left;
                                                              });
    long totalLength = 0;
    for (A part : parts)
      totalLength += getLength(part);
    Pipeline.checkArraySize(totalLength);
    A array = factory.create((int)totalLength);
    int offset = 0;
    for (A part : parts) {
      System.arraycopy(part, 0, array, offset, getLength(part));
      offset += getLength(part);
    }
    return array;
  }

  /** Returns a sequential source that computes the elements of {@code source} in parallel. */
  @Requires("parallel-streams")
  static Source inEncounterOrder(Source source) {
    return new Source() {
      /** The elements are released all at once. */
      public boolean advance(Sink sink) {
        if (source.hasParallelStage() || source instanceof SliceStage)
          new OrderedJob(sink).run(source);
        else
          source.drain(sink);
        return false;
      }
    };
  }

  @Requires("parallel-streams")
  static boolean matchesAny(Source source, Sink predicate) {
    Source matches = new Stage(source, Stage.FILTER_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return !predicate.accept(object, bits) || next.accept(object, bits);
      }
    };
    return Pipeline.findFirst(matches, (object, bits) -> true);
  }

  @Requires("parallel-streams")
  static void sort(int[] array) {
    Arrays.parallelSort(array);
  }

  @Requires("parallel-streams")
  static void sort(long[] array) {
    Arrays.parallelSort(array);
  }

  @Requires("parallel-streams")
  static void sort(double[] array) {
    Arrays.parallelSort(array);
  }

  @Requires("parallel-streams")
  static void sort(Object[] array, Comparator<Object> comparator) {
    Arrays.parallelSort(array, comparator);
  }

  private static int getLength(Object array) {
    return array instanceof int[] ints  ? ints.length
    : array instanceof long[] longs     ? longs.length
    : array instanceof double[] doubles ? doubles.length
                                        : ((Object[])array).length;
  }
}
