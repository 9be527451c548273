package mincc.stream;

/**
 * A stage that needs all its elements in encounter order. In a parallel stream it runs on one
 * thread at a time, between the parallel stages upstream and downstream.
 */
abstract class StatefulStage extends Stage {
  StatefulStage(Source upstream, int preservedMask) { super(upstream, preservedMask); }

  boolean hasParallelStage() { return upstream.hasParallelStage(); }

  protected final Source split(long targetSize) { return null; }

  Source applySlice(SliceStage slice) { return slice.copyOnto(this); }

  boolean forEachSegment(SegmentConsumer consumer) {
    if (!hasParallelStage())
      return consumer.accept(new BatchSource(this));
    Source output = createOrderedOutput();
    // An incomplete batch could withhold the element that cancels an infinite stream.
    if (consumer.isShortCircuiting())
      return consumer.accept(output);
    ElementBuffer[] batch = {new ElementBuffer()};
    output.drain((object, bits) -> {
      if (batch[0].size() == 4 * ParallelJob.MAX_BATCH_SIZE) {
        consumer.accept(batch[0].toSource());
        batch[0] = new ElementBuffer();
      }
      return batch[0].accept(object, bits);
    });
    return consumer.accept(batch[0].toSource());
  }

  /** Returns a sequential source of this stage's elements, whose upstream runs in parallel. */
  Source createOrderedOutput() { return copyOnto(Parallel.inEncounterOrder(upstream)); }
}
