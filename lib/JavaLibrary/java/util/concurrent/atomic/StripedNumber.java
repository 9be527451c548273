package java.util.concurrent.atomic;

import mincc.Atomic;
import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;
import mincc.concurrent.Backoff;

/**
 * The 64 bits of an adder or accumulator. After a conflict between two updates, each thread updates
 * the cell that its identifier selects, and the value is the combination of the base and all cells.
 */
abstract class StripedNumber extends Number {
  /** The padding keeps the other fields on a cache line of their own. */
  static final class Cell {
    long before0, before1, before2, before3, before4, before5, before6;
    volatile long bits;
    /** For a LongAdder: the sum that only {@code owner} stores to, and its value at a reset. */
    volatile long ownedSum, resetSum;
    long after0, after1, after2, after3, after4, after5, after6;
    volatile Thread owner;
  }

  private static final int CELLS_PER_PROCESSOR = 8;

  volatile long base;
  /** Its length is a power of two. Each element is null until a thread needs it. */
  volatile Cell[] cells;

  abstract long combine(long left, long right);

  abstract long getIdentity();

  final boolean isStriped() { return Threads.areEnabled() && cells != null; }

  final void update(long operand) {
    long seen = base;
    if (!Threads.areEnabled())
      base = combine(seen, operand);
    else if (cells != null || !tryUpdateBase(seen, combine(seen, operand)))
      updateCell(operand);
  }

  private boolean tryUpdateBase(long seen, long updated) {
    return updated == seen || Atomic.compareAndSet(base, seen, updated);
  }

  @Requires("threads")
  private void updateCell(long operand) {
    for (Cell cell = getOwnCell();; Backoff.pauseAfterConflict()) {
      long seen = cell.bits, updated = combine(seen, operand);
      if (updated == seen || Atomic.compareAndSet(cell.bits, seen, updated))
        return;
    }
  }

  /** Returns null if the cell of {@code thread} does not exist yet. */
  final Cell findCell(Thread thread) {
    Cell[] table = cells;
    return table == null ? null : Atomic.getVolatile(table[getIndex(table, thread)]);
  }

  private static int getIndex(Cell[] table, Thread thread) {
    return (int)thread.threadId() & table.length - 1;
  }

  final Cell getOwnCell() {
    Cell cell = findCell(Thread.currentThread());
    return cell != null ? cell : createOwnCell();
  }

  @OutOfLine
  private Cell createOwnCell() {
    if (cells == null) {
      int length = Integer.highestOneBit(Backoff.getProcessorCount() * CELLS_PER_PROCESSOR);
      Atomic.compareAndSet(cells, null, new Cell[length]);
    }
    Cell created = new Cell();
    created.bits = getIdentity();
    Cell[] table = cells;
    Cell existing =
        Atomic.compareAndExchange(table[getIndex(table, Thread.currentThread())], null, created);
    return existing != null ? existing : created;
  }

  /** Returns the value, which becomes the identity if it {@code resets}. */
  final long reduce(boolean resets) {
    long bits = resets ? Atomic.getAndSet(base, getIdentity()) : base;
    return isStriped() ? reduceCells(bits, resets) : bits;
  }

  @Requires("threads")
  private long reduceCells(long bits, boolean resets) {
    for (Cell cell : cells)
      if (cell != null)
        bits = combine(bits, readCell(cell, resets));
    return bits;
  }

  long readCell(Cell cell, boolean resets) {
    return resets ? Atomic.getAndSet(cell.bits, getIdentity()) : cell.bits;
  }
}
