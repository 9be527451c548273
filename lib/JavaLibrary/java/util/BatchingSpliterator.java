package java.util;

/** The superclass of the abstract spliterators of {@link Spliterators}, which split off batches. */
abstract class BatchingSpliterator<T> implements Spliterator<T> {
  private final int characteristics;
  private long size;
  private int batchSize;

  BatchingSpliterator(long size, int characteristics) {
    this.size = size;
    this.characteristics =
        (characteristics & SIZED) != 0 ? characteristics | SUBSIZED : characteristics;
  }

  public long estimateSize() { return size; }

  public int characteristics() { return characteristics; }

  final Spliterator<T> splitBatch() {
    if (size <= 1)
      return null;
    ArrayList<T> batch = new ArrayList<T>();
    int capacity = IteratorSpliterator.getNextBatchSize(batchSize, size);
    while (batch.size() < capacity && tryAdvance(batch::add))
      continue;
    if (batch.isEmpty())
      return null;
    batchSize = batch.size();
    if (size != Long.MAX_VALUE)
      size -= batchSize;
    return Spliterators.<T>spliterator(batch.toArray(), characteristics());
  }
}
