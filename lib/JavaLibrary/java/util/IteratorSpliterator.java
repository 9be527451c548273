package java.util;

import java.util.function.Consumer;

/**
 * A spliterator over an iterator, which splits by copying a batch of elements into an array. It is
 * late-binding: the iterator is created on first use.
 */
abstract class IteratorSpliterator<T> implements Spliterator<T> {
  /** Each batch is this much larger than the previous one. */
  private static final int BATCH_INCREMENT = 1 << 10;

  private static final int MAX_BATCH_SIZE = 1 << 25;

  private final int characteristics;
  private Iterator<? extends T> cursor;
  private int batchSize;

  /** The number of elements that have not been split off, or Long.MAX_VALUE if unknown. */
  private long size;

  IteratorSpliterator(int characteristics) { this.characteristics = characteristics; }

  abstract Iterator<? extends T> createIterator();

  abstract long countElements();

  public final int characteristics() { return characteristics; }

  public final long estimateSize() {
    getIterator();
    return size;
  }

  public Comparator<? super T> getComparator() {
    return hasCharacteristics(SORTED) ? null : Spliterator.super.getComparator();
  }

  public boolean tryAdvance(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    if (!getIterator().hasNext())
      return false;
    action.accept(cursor.next());
    return true;
  }

  public void forEachRemaining(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    getIterator().forEachRemaining(action);
  }

  public final Spliterator<T> trySplit() {
    if (estimateSize() <= 1 || !cursor.hasNext())
      return null;
    Object[] batch = new Object[getNextBatchSize(batchSize, size)];
    for (batchSize = 0; batchSize < batch.length && cursor.hasNext(); batchSize++)
      batch[batchSize] = cursor.next();
    if (size != Long.MAX_VALUE)
      size -= batchSize;
    return new IndexSpliterator.OfArray<T>(batch, batchSize, characteristics,
                                           hasCharacteristics(SORTED) ? getComparator() : null);
  }

  final Iterator<? extends T> getIterator() {
    if (cursor == null) {
      cursor = createIterator();
      size = countElements();
    }
    return cursor;
  }

  static int getNextBatchSize(int batchSize, long remainingCount) {
    return (int)Math.min(Math.min(batchSize + BATCH_INCREMENT, MAX_BATCH_SIZE), remainingCount);
  }
}
