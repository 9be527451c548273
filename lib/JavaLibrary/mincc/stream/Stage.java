package mincc.stream;

import mincc.Machine;

/** An intermediate operation: the sink of its upstream, and the source of the next stage. */
abstract class Stage extends Source implements Sink {
  /** The characteristics that an operation preserves: peek, filter, map and flatMap in turn. */
  static final int PRESERVES_ALL = DISTINCT | SORTED | SIZED;
  static final int FILTER_PRESERVES = DISTINCT | SORTED;
  static final int MAP_PRESERVES = SIZED;
  static final int PRESERVES_NONE = 0;

  Source upstream;
  private final int preservedMask;
  Sink next;

  Stage(Source upstream, int preservedMask) {
    this.upstream = upstream;
    root = upstream.root;
    this.preservedMask = preservedMask;
    characteristics = upstream.characteristics & preservedMask;
  }

  public boolean advance(Sink sink) {
    next = sink;
    return upstream.advance(this);
  }

  public void drain(Sink sink) {
    next = sink;
    upstream.drain(this);
  }

  public boolean isShortCircuiting() { return next.isShortCircuiting(); }

  void prepare() { upstream.prepare(); }

  public long size() { return (preservedMask & SIZED) != 0 ? upstream.size() : UNKNOWN; }

  protected final long estimateSize() { return upstream.estimateSize(); }

  protected Source split(long targetSize) {
    Source prefix = upstream.split(targetSize);
    return prefix == null ? null : copyOnto(prefix);
  }

  boolean forEachSegment(SegmentConsumer consumer) {
    return upstream.forEachSegment(new SegmentConsumer() {
      public boolean accept(Source segment) { return consumer.accept(copyOnto(segment)); }

      public boolean isShortCircuiting() { return consumer.isShortCircuiting(); }
    });
  }

  final Source inBlocks() {
    upstream = upstream.inBlocks();
    return this;
  }

  boolean hasParallelStage() { return true; }

  Source applySlice(SliceStage slice) {
    return (preservedMask & SIZED) != 0 ? copyOnto(upstream.applySlice(slice))
                                        : super.applySlice(slice);
  }

  /** Returns the same operation on the elements of {@code source}. */
  final Stage copyOnto(Source source) {
    Stage copy = (Stage)Machine.copy(this);
    copy.upstream = source;
    return copy;
  }
}
