package java.util.concurrent.atomic;

import java.io.Serializable;
import mincc.Atomic;
import mincc.OutOfLine;
import mincc.Requires;

/** A sum of longs, which many threads can update without contention. */
public class LongAdder extends StripedNumber implements Serializable {
  public LongAdder() {}

  public void add(long delta) {
    long seen = base;
    if (isStriped() || !Atomic.compareAndSet(base, seen, seen + delta))
      addToCell(delta);
  }

  /** The owner of a cell needs no atomic instruction. */
  @Requires("threads")
  private void addToCell(long delta) {
    Thread current = Thread.currentThread();
    Cell cell = findCell(current);
    if (cell != null && cell.owner == current)
      Atomic.setRelease(cell.ownedSum, cell.ownedSum + delta);
    else
      addToUnownedCell(delta);
  }

  @OutOfLine
  private void addToUnownedCell(long delta) {
    Cell cell = getOwnCell();
    Atomic.getAndAdd(cell.bits, delta);
    Thread owner = cell.owner;
    if (owner == null || !owner.isAlive())
      Atomic.compareAndSet(cell.owner, owner, Thread.currentThread());
  }

  public void increment() { add(1); }

  public void decrement() { add(-1); }

  public long sum() { return reduce(false); }

  public void reset() { reduce(true); }

  public long sumThenReset() { return reduce(true); }

  public int intValue() { return (int)sum(); }

  public long longValue() { return sum(); }

  public float floatValue() { return (float)sum(); }

  public double doubleValue() { return (double)sum(); }

  public String toString() { return Long.toString(sum()); }

  final long combine(long left, long right) { return left + right; }

  final long getIdentity() { return 0; }

  final long readCell(Cell cell, boolean resets) {
    while (true) {
      long resetSum = cell.resetSum, ownedSum = cell.ownedSum;
      if (!resets || Atomic.compareAndSet(cell.resetSum, resetSum, ownedSum))
        return ownedSum - resetSum + super.readCell(cell, resets);
    }
  }
}
