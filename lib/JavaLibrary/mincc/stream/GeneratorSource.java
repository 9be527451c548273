package mincc.stream;

/** The infinite, unordered source of {@code generate}. Any thread may advance it. */
public abstract class GeneratorSource extends Source {
  final boolean forEachSegment(SegmentConsumer consumer) { return consumer.accept(toRange()); }

  final Source applySlice(SliceStage slice) { return toRange().applySlice(slice); }

  private Source toRange() {
    return new IndexedSource(0, Long.MAX_VALUE) {
      boolean push(long index, Sink sink) { return GeneratorSource.this.advance(sink); }
    };
  }
}
