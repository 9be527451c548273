package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import mincc.Atomic;
import mincc.concurrent.Backoff;

/** A mutable long with atomic operations. */
public class AtomicLong extends Number implements Serializable {
  private volatile long value;

  public AtomicLong() {}

  public AtomicLong(long value) { Atomic.setRelease(this.value, value); }

  public final long get() { return value; }

  public final void set(long replacement) { value = replacement; }

  public final void lazySet(long replacement) { setRelease(replacement); }

  public final long getAndSet(long replacement) { return Atomic.getAndSet(value, replacement); }

  public final boolean compareAndSet(long expected, long replacement) {
    return Atomic.compareAndSet(value, expected, replacement);
  }

  public final long getAndUpdate(LongUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = value, updated = function.applyAsLong(old);
      if (compareAndSet(old, updated))
        return old;
    }
  }

  public final long updateAndGet(LongUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = value, updated = function.applyAsLong(old);
      if (compareAndSet(old, updated))
        return updated;
    }
  }

  public final long getAndAccumulate(long operand, LongBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = value, updated = function.applyAsLong(old, operand);
      if (compareAndSet(old, updated))
        return old;
    }
  }

  public final long accumulateAndGet(long operand, LongBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = value, updated = function.applyAsLong(old, operand);
      if (compareAndSet(old, updated))
        return updated;
    }
  }

  public final long getAndIncrement() { return getAndAdd(1); }

  public final long getAndDecrement() { return getAndAdd(-1); }

  public final long getAndAdd(long delta) { return Atomic.getAndAdd(value, delta); }

  public final long incrementAndGet() { return getAndAdd(1) + 1; }

  public final long decrementAndGet() { return getAndAdd(-1) - 1; }

  public final long addAndGet(long delta) { return getAndAdd(delta) + delta; }

  public int intValue() { return (int)value; }

  public long longValue() { return value; }

  public float floatValue() { return value; }

  public double doubleValue() { return value; }

  public final long compareAndExchange(long expected, long replacement) {
    return Atomic.compareAndExchange(value, expected, replacement);
  }

  // On x86, only a store is cheaper with a weaker memory order.

  public final long getPlain() { return get(); }

  public final long getOpaque() { return get(); }

  public final long getAcquire() { return get(); }

  public final void setPlain(long replacement) { setRelease(replacement); }

  public final void setOpaque(long replacement) { setRelease(replacement); }

  public final void setRelease(long replacement) { Atomic.setRelease(value, replacement); }

  public final long compareAndExchangeAcquire(long expected, long replacement) {
    return compareAndExchange(expected, replacement);
  }

  public final long compareAndExchangeRelease(long expected, long replacement) {
    return compareAndExchange(expected, replacement);
  }

  @Deprecated
  public final boolean weakCompareAndSet(long expected, long replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetPlain(long expected, long replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetVolatile(long expected, long replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetAcquire(long expected, long replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetRelease(long expected, long replacement) {
    return compareAndSet(expected, replacement);
  }

  public String toString() { return String.valueOf(value); }
}
