package mincc.stream;

/**
 * Pushes elements into a {@link Sink} on demand.
 *
 * <p>The characteristics determine which side effects a program observes: counting a SIZED source
 * evaluates nothing, and sorting a SORTED one does not buffer the elements.
 */
public abstract class Source {
  static final long UNKNOWN = -1;
  // The characteristics of the elements, as in Spliterator.
  protected static final int DISTINCT = 1;
  protected static final int SORTED = 2;
  static final int SIZED = 4;

  protected int characteristics;

  /** The first source of the pipeline. It has the two fields below for all the stages. */
  Source root = this;

  boolean isParallel;
  Runnable closeAction;

  /**
   * Advances the pipeline's first source by one element. Returns false at the end or on
   * cancellation.
   */
  public abstract boolean advance(Sink sink);

  /** Pushes elements until they end or {@code sink} cancels. */
  public void drain(Sink sink) {
    while (advance(sink))
      continue;
  }

  /** Performs any upstream sorting, which must precede the first element. */
  void prepare() {}

  /** The number of elements, or UNKNOWN. Valid until the first is pushed. */
  public long size() { return UNKNOWN; }

  // Only parallel streams reach the remaining methods.

  /** Returns true if {@code split} is implemented. If not, batches of elements are copied. */
  protected boolean isSplittable() { return false; }

  /**
   * Removes and returns a prefix of the elements, or returns null. {@code targetSize} is the
   * preferred size of a chunk, which is positive and less than {@code estimateSize}.
   */
  protected Source split(long targetSize) { return null; }

  /** The approximate number of elements of the pipeline's first source, or Long.MAX_VALUE. */
  protected long estimateSize() {
    long size = size();
    return size == UNKNOWN ? Long.MAX_VALUE : size;
  }

  /** Passes at least one segment to {@code consumer}. Returns false if that cancels. */
  boolean forEachSegment(SegmentConsumer consumer) {
    return consumer.accept(isSplittable() ? this : new BatchSource(this));
  }

  /** Returns an equivalent of this chunk whose {@code drain} uses Sink.acceptBlock if it can. */
  Source inBlocks() { return this; }

  /** Returns true if several threads can share the work of producing the elements in order. */
  boolean hasParallelStage() { return false; }

  /** Returns the equivalent of {@code slice} with this source as its upstream. */
  Source applySlice(SliceStage slice) { return slice.copyOnto(this); }
}
