package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import mincc.Atomic;
import mincc.concurrent.Backoff;

/** A mutable int with atomic operations. */
public class AtomicInteger extends Number implements Serializable {
  private volatile int value;

  public AtomicInteger() {}

  public AtomicInteger(int value) { Atomic.setRelease(this.value, value); }

  public final int get() { return value; }

  public final void set(int replacement) { value = replacement; }

  public final void lazySet(int replacement) { setRelease(replacement); }

  public final int getAndSet(int replacement) { return Atomic.getAndSet(value, replacement); }

  public final boolean compareAndSet(int expected, int replacement) {
    return Atomic.compareAndSet(value, expected, replacement);
  }

  public final int getAndUpdate(IntUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = value, updated = function.applyAsInt(old);
      if (compareAndSet(old, updated))
        return old;
    }
  }

  public final int updateAndGet(IntUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = value, updated = function.applyAsInt(old);
      if (compareAndSet(old, updated))
        return updated;
    }
  }

  public final int getAndAccumulate(int operand, IntBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = value, updated = function.applyAsInt(old, operand);
      if (compareAndSet(old, updated))
        return old;
    }
  }

  public final int accumulateAndGet(int operand, IntBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = value, updated = function.applyAsInt(old, operand);
      if (compareAndSet(old, updated))
        return updated;
    }
  }

  public final int getAndIncrement() { return getAndAdd(1); }

  public final int getAndDecrement() { return getAndAdd(-1); }

  public final int getAndAdd(int delta) { return Atomic.getAndAdd(value, delta); }

  public final int incrementAndGet() { return getAndAdd(1) + 1; }

  public final int decrementAndGet() { return getAndAdd(-1) - 1; }

  public final int addAndGet(int delta) { return getAndAdd(delta) + delta; }

  public int intValue() { return value; }

  public long longValue() { return value; }

  public float floatValue() { return value; }

  public double doubleValue() { return value; }

  public final int compareAndExchange(int expected, int replacement) {
    return Atomic.compareAndExchange(value, expected, replacement);
  }

  // On x86, only a store is cheaper with a weaker memory order.

  public final int getPlain() { return get(); }

  public final int getOpaque() { return get(); }

  public final int getAcquire() { return get(); }

  public final void setPlain(int replacement) { setRelease(replacement); }

  public final void setOpaque(int replacement) { setRelease(replacement); }

  public final void setRelease(int replacement) { Atomic.setRelease(value, replacement); }

  public final int compareAndExchangeAcquire(int expected, int replacement) {
    return compareAndExchange(expected, replacement);
  }

  public final int compareAndExchangeRelease(int expected, int replacement) {
    return compareAndExchange(expected, replacement);
  }

  @Deprecated
  public final boolean weakCompareAndSet(int expected, int replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetPlain(int expected, int replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetVolatile(int expected, int replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetAcquire(int expected, int replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetRelease(int expected, int replacement) {
    return compareAndSet(expected, replacement);
  }

  public String toString() { return String.valueOf(value); }
}
