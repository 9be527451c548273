package mincc.stream;

/** An indexed source of primitive values, which can load them in blocks. */
abstract class PrimitiveSource extends IndexedSource {
  private static final int BLOCK_SIZE = 256;

  PrimitiveSource(long from, long to) { super(from, to); }

  /** Stores {@code count} elements in {@code block}, starting with the one at {@code index}. */
  abstract void loadBlock(long index, long[] block, int count);

  final Source inBlocks() {
    if (estimateSize() < BLOCK_SIZE)
      return this;
    return new Source() {
      public long size() { return PrimitiveSource.this.size(); }

      /** The elements are released all at once. */
      public boolean advance(Sink sink) {
        long[] block = new long[BLOCK_SIZE];
        for (long index = position; index < end;) {
          int count = end - index > 0 && end - index < BLOCK_SIZE ? (int)(end - index) : BLOCK_SIZE;
          loadBlock(index, block, count);
          sink.acceptBlock(block, count);
          index += count;
        }
        return false;
      }
    };
  }
}
