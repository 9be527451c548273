package mincc.stream;

import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Supplier;
import mincc.Machine;

/** The factories of stream sources. */
public final class Sources {
  private Sources() {}

  public static Source of(Object[] array, int from, int to) {
    return new IndexedSource(from, to) {
      boolean push(long index, Sink sink) { return sink.accept(array[(int)index], 0); }
    };
  }

  public static Source of(int[] array, int from, int to) {
    return new PrimitiveSource(from, to) {
      boolean push(long index, Sink sink) { return sink.accept(null, array[(int)index]); }

      void loadBlock(long index, long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = array[(int)index + i];
      }
    };
  }

  public static Source of(long[] array, int from, int to) {
    return new PrimitiveSource(from, to) {
      boolean push(long index, Sink sink) { return sink.accept(null, array[(int)index]); }

      void loadBlock(long index, long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = array[(int)index + i];
      }
    };
  }

  public static Source of(double[] array, int from, int to) {
    return new PrimitiveSource(from, to) {
      boolean push(long index, Sink sink) {
        return sink.accept(null, Machine.doubleToBits(array[(int)index]));
      }

      void loadBlock(long index, long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = Machine.doubleToBits(array[(int)index + i]);
      }
    };
  }

  public static Source range(long from, long to) {
    Source range = new PrimitiveSource(from, to) {
      boolean push(long index, Sink sink) { return sink.accept(null, index); }

      void loadBlock(long index, long[] block, int count) {
        for (int i = 0; i < count; i++)
          block[i] = index + i;
      }
    };
    range.characteristics = Source.DISTINCT | Source.SORTED;
    return range;
  }

  public static Source of(Spliterator<?> elements) { return new SpliteratorSource(elements); }

  /** The source is evaluated in parallel only if the program enables parallel streams. */
  public static Source of(Spliterator<?> elements, boolean isParallel) {
    Source source = of(elements);
    source.isParallel = isParallel;
    return source;
  }

  public static Source concat(Object firstStream, Object secondStream) {
    Objects.requireNonNull(secondStream);
    Source first = ((Pipeline)firstStream).consumeSource();
    Source second = ((Pipeline)secondStream).consumeSource();
    long firstSize = first.size();
    long secondSize = second.size();
    Source both = new Source() {
      private boolean inSecond;

      public long size() {
        return (firstSize | secondSize | firstSize + secondSize) < 0 ? UNKNOWN
                                                                     : firstSize + secondSize;
      }

      public boolean advance(Sink sink) {
        if (inSecond)
          return second.advance(sink);
        CancellationTracker tracker = new CancellationTracker(sink);
        inSecond = !first.advance(tracker);
        return tracker.isOpen;
      }

      public void drain(Sink sink) {
        CancellationTracker tracker = new CancellationTracker(sink);
        first.drain(tracker);
        if (tracker.isOpen)
          second.drain(sink);
      }

      boolean forEachSegment(SegmentConsumer consumer) {
        return first.forEachSegment(consumer) && second.forEachSegment(consumer);
      }

      boolean hasParallelStage() { return first.hasParallelStage() || second.hasParallelStage(); }
    };
    both.isParallel = first.root.isParallel || second.root.isParallel;
    both.closeAction =
        Pipeline.composeActions(((Pipeline)firstStream)::close, ((Pipeline)secondStream)::close);
    return both;
  }

  /** Buffers all elements until {@code sorter} has sorted them, unless they are already SORTED. */
  static Source sorted(Source upstream, boolean natural, Supplier<Source> sorter) {
    if (natural && (upstream.characteristics & Source.SORTED) != 0)
      return upstream;
    Source source = new Source() {
      private Source result;

      public long size() { return upstream.size(); }

      void prepare() {
        if (result == null)
          result = sorter.get();
      }

      /** The elements are released all at once, even to an iterator. */
      public boolean advance(Sink sink) {
        drain(sink);
        return false;
      }

      public void drain(Sink sink) {
        prepare();
        result.drain(sink);
      }

      boolean forEachSegment(SegmentConsumer consumer) {
        prepare();
        return result.forEachSegment(consumer);
      }

      Source applySlice(SliceStage slice) {
        prepare();
        return result.applySlice(slice);
      }
    };
    source.root = upstream.root;
    source.characteristics =
        upstream.characteristics & Source.DISTINCT | (natural ? Source.SORTED : 0);
    return source;
  }
}
