package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import mincc.Atomic;
import mincc.concurrent.Backoff;

/** An array of longs with atomic operations. */
public class AtomicLongArray implements Serializable {
  private final long[] array;

  public AtomicLongArray(int length) { array = new long[length]; }

  public AtomicLongArray(long[] values) { array = values.clone(); }

  public final int length() { return array.length; }

  public final long get(int index) { return Atomic.getVolatile(array[index]); }

  public final void set(int index, long replacement) {
    Atomic.setVolatile(array[index], replacement);
  }

  public final void lazySet(int index, long replacement) { setRelease(index, replacement); }

  public final long getAndSet(int index, long replacement) {
    return Atomic.getAndSet(array[index], replacement);
  }

  public final boolean compareAndSet(int index, long expected, long replacement) {
    return Atomic.compareAndSet(array[index], expected, replacement);
  }

  public final long getAndUpdate(int index, LongUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = get(index), updated = function.applyAsLong(old);
      if (compareAndSet(index, old, updated))
        return old;
    }
  }

  public final long updateAndGet(int index, LongUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = get(index), updated = function.applyAsLong(old);
      if (compareAndSet(index, old, updated))
        return updated;
    }
  }

  public final long getAndAccumulate(int index, long operand, LongBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = get(index), updated = function.applyAsLong(old, operand);
      if (compareAndSet(index, old, updated))
        return old;
    }
  }

  public final long accumulateAndGet(int index, long operand, LongBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = get(index), updated = function.applyAsLong(old, operand);
      if (compareAndSet(index, old, updated))
        return updated;
    }
  }

  public final long getAndIncrement(int index) { return getAndAdd(index, 1); }

  public final long getAndDecrement(int index) { return getAndAdd(index, -1); }

  public final long getAndAdd(int index, long delta) {
    return Atomic.getAndAdd(array[index], delta);
  }

  public final long incrementAndGet(int index) { return getAndAdd(index, 1) + 1; }

  public final long decrementAndGet(int index) { return getAndAdd(index, -1) - 1; }

  public long addAndGet(int index, long delta) { return getAndAdd(index, delta) + delta; }

  public final long compareAndExchange(int index, long expected, long replacement) {
    return Atomic.compareAndExchange(array[index], expected, replacement);
  }

  // On x86, only a store is cheaper with a weaker memory order.

  public final long getPlain(int index) { return get(index); }

  public final long getOpaque(int index) { return get(index); }

  public final long getAcquire(int index) { return get(index); }

  public final void setPlain(int index, long replacement) { setRelease(index, replacement); }

  public final void setOpaque(int index, long replacement) { setRelease(index, replacement); }

  public final void setRelease(int index, long replacement) {
    Atomic.setRelease(array[index], replacement);
  }

  public final long compareAndExchangeAcquire(int index, long expected, long replacement) {
    return compareAndExchange(index, expected, replacement);
  }

  public final long compareAndExchangeRelease(int index, long expected, long replacement) {
    return compareAndExchange(index, expected, replacement);
  }

  @Deprecated
  public final boolean weakCompareAndSet(int index, long expected, long replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetPlain(int index, long expected, long replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetVolatile(int index, long expected, long replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetAcquire(int index, long expected, long replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetRelease(int index, long expected, long replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public String toString() { return Arrays.toString(array); }
}
