package mincc.stream;

import java.util.Objects;

/** A stream, which can be used once, and the operations that are the same for every kind. */
public abstract class Pipeline {
  private final Source root;
  private Source source;

  Pipeline(Source source) {
    this.source = source;
    root = source.root;
  }

  public boolean isParallel() { return root.isParallel; }

  final void setParallel(boolean isParallel) { root.isParallel = isParallel; }

  public void close() {
    source = null;
    Runnable action = root.closeAction;
    root.closeAction = null;
    if (action != null)
      action.run();
  }

  final void addCloseAction(Runnable action) {
    source = consumeSource();
    Objects.requireNonNull(action);
    root.closeAction = root.closeAction == null ? action : composeActions(root.closeAction, action);
  }

  /** The result runs {@code second} even if {@code first} throws. */
  public static Runnable composeActions(Runnable first, Runnable second) {
    return () -> {
      try {
        first.run();
      } catch (Throwable failure) {
        try {
          second.run();
        } catch (Throwable suppressed) {
          if (suppressed != failure)
            failure.addSuppressed(suppressed);
        }
        throw failure;
      }
      second.run();
    };
  }

  public long count() {
    Source consumed = consumeSource();
    long size = consumed.size();
    if (size != Source.UNKNOWN)
      return size;
    if (Parallel.isEnabledFor(consumed))
      return Parallel.<Long>reduceExactly(consumed, chunk -> countElements(chunk), (a, b) -> a + b);
    return countElements(consumed);
  }

  private static long countElements(Source source) {
    var counter = new Sink() {
      long total;

      public boolean accept(Object object, long bits) {
        total++;
        return true;
      }

      public void acceptBlock(long[] block, int count) { total += count; }
    };
    source.drain(counter);
    return counter.total;
  }

  /** Adds ints or longs, modulo 2^64. */
  static long sumElements(Source source) {
    if (Parallel.isEnabledFor(source))
      return Parallel.<Long>reduceExactly(source, chunk -> sumElements(chunk), (a, b) -> a + b);
    var adder = new Sink() {
      long total;

      public boolean accept(Object object, long bits) {
        total += bits;
        return true;
      }

      public void acceptBlock(long[] block, int count) {
        long sum = total;
        for (int i = 0; i < count; i++)
          sum += block[i];
        total = sum;
      }
    };
    source.drain(adder);
    return adder.total;
  }

  final boolean runsInParallel() { return Parallel.isEnabledFor(source); }

  /** Returns a sequential equivalent of {@code source}, for an operation that needs the order. */
  static Source inEncounterOrder(Source source) {
    return Parallel.isEnabledFor(source) ? Parallel.inEncounterOrder(source) : source;
  }

  final Source consumeSource() {
    Source consumed = source;
    if (consumed == null)
      throw new IllegalStateException("stream has already been operated upon or closed");
    source = null;
    return consumed;
  }

  /** Like consumeSource, after checking that the operation's {@code function} is not null. */
  final Source consumeSourceFor(Object function) {
    Objects.requireNonNull(function);
    return consumeSource();
  }

  final Source createLimitStage(long maxSize) {
    checkCount(maxSize);

    return new SliceStage(consumeSource()) {
      private long remaining = maxSize;

      public boolean advance(Sink sink) {
        prepare();
        return maxSize > 0 && super.advance(sink);
      }

      public void drain(Sink sink) {
        prepare();
        if (maxSize > 0)
          super.drain(sink);
      }

      public long size() { return Math.min(upstream.size(), maxSize); }

      public boolean isShortCircuiting() { return true; }

      public boolean accept(Object object, long bits) {
        return next.accept(object, bits) && --remaining > 0;
      }

      void narrow(IndexedSource range) { range.limit(maxSize); }
    };
  }

  final Source createSkipStage(long count) {
    checkCount(count);
    return new SliceStage(consumeSource()) {
      private long remaining = count;

      public long size() {
        long size = upstream.size();
        return size == UNKNOWN ? UNKNOWN : Math.max(size - count, 0);
      }

      public boolean accept(Object object, long bits) {
        return remaining-- > 0 || next.accept(object, bits);
      }

      void narrow(IndexedSource range) { range.skip(count); }
    };
  }

  // In these methods, {@code predicate} is a Sink whose result is that of the test.

  static Source createTakeWhileStage(Source source, Sink predicate) {
    return new StatefulStage(source, Stage.FILTER_PRESERVES) {
      public boolean accept(Object object, long bits) {
        return predicate.accept(object, bits) && next.accept(object, bits);
      }

      public boolean isShortCircuiting() { return true; }
    };
  }

  static Source createDropWhileStage(Source source, Sink predicate) {
    return new StatefulStage(source, Stage.FILTER_PRESERVES) {
      private boolean dropping = true;

      public boolean accept(Object object, long bits) {
        dropping = dropping && predicate.accept(object, bits);
        return dropping || next.accept(object, bits);
      }
    };
  }

  static boolean matchesAny(Source source, Sink predicate) {
    return Parallel.isEnabledFor(source) ? Parallel.matchesAny(source, predicate)
                                         : findFirst(source, predicate);
  }

  /** Tests the elements in encounter order, and returns true at the first match. */
  static boolean findFirst(Source source, Sink predicate) {
    CancellationTracker tracker = new CancellationTracker(new Sink() {
      public boolean accept(Object object, long bits) { return !predicate.accept(object, bits); }

      public boolean isShortCircuiting() { return true; }
    });
    inEncounterOrder(source).drain(tracker);
    return !tracker.isOpen;
  }

  /** Maps an element to the stream that replaces it, or to null. */
  interface FlatMapper {
    Object apply(Object object, long bits);
  }

  static Source createFlatMapStage(Source source, FlatMapper mapper) {
    return new Stage(source, Stage.PRESERVES_NONE) {
      public boolean accept(Object object, long bits) {
        Pipeline inner = (Pipeline)mapper.apply(object, bits);
        if (inner == null)
          return true;
        CancellationTracker tracker = new CancellationTracker(next);
        try {
          inner.consumeSource().drain(tracker);
        } finally {
          inner.close();
        }
        return tracker.isOpen;
      }
    };
  }

  static void checkArraySize(long size) {
    if (size >= Integer.MAX_VALUE - 8)
      throw new IllegalArgumentException("Stream size exceeds max array size");
  }

  private static void checkCount(long count) {
    if (count < 0)
      throw new IllegalArgumentException(Long.toString(count));
  }
}
