package mincc.stream;

/**
 * The stage of {@code limit} or {@code skip}. A parallel stream moves it upstream of the one-to-one
 * stages, which then compute only the elements of the slice.
 */
abstract class SliceStage extends StatefulStage {
  SliceStage(Source upstream) { super(upstream, PRESERVES_ALL); }

  /** Restricts {@code range} to the elements that this stage passes. */
  abstract void narrow(IndexedSource range);

  final Source applySlice(SliceStage slice) {
    Source moved = upstream.applySlice(this);
    return moved instanceof SliceStage ? slice.copyOnto(moved) : moved.applySlice(slice);
  }

  final boolean forEachSegment(SegmentConsumer consumer) {
    Source moved = upstream.applySlice(this);
    return moved instanceof SliceStage slice ? slice.forEachBatch(consumer)
                                             : moved.forEachSegment(consumer);
  }

  private boolean forEachBatch(SegmentConsumer consumer) { return super.forEachSegment(consumer); }
}
