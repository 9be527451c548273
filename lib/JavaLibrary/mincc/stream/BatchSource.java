package mincc.stream;

/** Splits a sequential source by copying batches of its elements. */
final class BatchSource extends Source {
  private final Source source;
  private long remainingSize;
  private boolean hasMore = true;
  /** An exception of the source, which is deferred until the elements before it are consumed. */
  private Throwable failure;

  BatchSource(Source source) {
    this.source = source;
    remainingSize = source.size();
  }

  public boolean advance(Sink sink) {
    if (failure != null)
      ParallelJob.<RuntimeException>rethrow(failure);
    return hasMore && source.advance(sink);
  }

  protected long estimateSize() { return remainingSize < 0 ? Long.MAX_VALUE : remainingSize; }

  protected Source split(long targetSize) {
    if (!hasMore)
      return null;
    ElementBuffer batch = new ElementBuffer();
    try {
      // This counts steps and not elements, since an infinite source may yield no more of those.
      for (long i = Math.min(targetSize, ParallelJob.MAX_BATCH_SIZE); i > 0 && hasMore; i--)
        hasMore = source.advance(batch);
    } catch (Throwable thrown) {
      failure = thrown;
      hasMore = false;
    }
    remainingSize -= batch.size();
    return batch.toSource();
  }
}
