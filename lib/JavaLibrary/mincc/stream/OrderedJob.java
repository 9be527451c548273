package mincc.stream;

/**
 * Computes elements in parallel, and pushes them into one sink in encounter order. The oldest chunk
 * pushes directly, and the others buffer their elements.
 */
final class OrderedJob extends ParallelJob<ElementBuffer> {
  /** A chunk with this many elements, which flatMap can produce, waits until it is the oldest. */
  private static final int MAX_BUFFER_SIZE = 1 << 18;

  private final Sink sink;
  private final boolean isShortCircuiting;

  OrderedJob(Sink sink) {
    super(Granularity.GROWING);
    this.sink = sink;
    isShortCircuiting = sink.isShortCircuiting();
  }

  public boolean isShortCircuiting() { return isShortCircuiting; }

  void evaluate(Chunk<ElementBuffer> chunk) {
    chunk.result = new ElementBuffer();
    chunk.source.drain(new Sink() {
      public boolean accept(Object object, long bits) {
        ElementBuffer buffer = chunk.result;
        if (buffer != null) {
          if (buffer.size() == MAX_BUFFER_SIZE)
            awaitPredecessors(chunk);
          else if (!isOldest(chunk))
            return !isCancelled() && buffer.accept(object, bits);
          chunk.result = null;
          if (isCancelled())
            return false;
          if (!buffer.pushAll(sink))
            cancel();
        }
        if (!isCancelled() && !sink.accept(object, bits))
          cancel();
        return !isCancelled();
      }

      public boolean isShortCircuiting() { return isShortCircuiting; }
    });
  }

  boolean commit(Chunk<ElementBuffer> chunk) {
    return chunk.result == null || chunk.result.pushAll(sink);
  }
}
