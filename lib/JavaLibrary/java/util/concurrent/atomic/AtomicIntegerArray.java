package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import mincc.Atomic;
import mincc.concurrent.Backoff;

/** An array of ints with atomic operations. */
public class AtomicIntegerArray implements Serializable {
  private final int[] array;

  public AtomicIntegerArray(int length) { array = new int[length]; }

  public AtomicIntegerArray(int[] values) { array = values.clone(); }

  public final int length() { return array.length; }

  public final int get(int index) { return Atomic.getVolatile(array[index]); }

  public final void set(int index, int replacement) {
    Atomic.setVolatile(array[index], replacement);
  }

  public final void lazySet(int index, int replacement) { setRelease(index, replacement); }

  public final int getAndSet(int index, int replacement) {
    return Atomic.getAndSet(array[index], replacement);
  }

  public final boolean compareAndSet(int index, int expected, int replacement) {
    return Atomic.compareAndSet(array[index], expected, replacement);
  }

  public final int getAndUpdate(int index, IntUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = get(index), updated = function.applyAsInt(old);
      if (compareAndSet(index, old, updated))
        return old;
    }
  }

  public final int updateAndGet(int index, IntUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = get(index), updated = function.applyAsInt(old);
      if (compareAndSet(index, old, updated))
        return updated;
    }
  }

  public final int getAndAccumulate(int index, int operand, IntBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = get(index), updated = function.applyAsInt(old, operand);
      if (compareAndSet(index, old, updated))
        return old;
    }
  }

  public final int accumulateAndGet(int index, int operand, IntBinaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = get(index), updated = function.applyAsInt(old, operand);
      if (compareAndSet(index, old, updated))
        return updated;
    }
  }

  public final int getAndIncrement(int index) { return getAndAdd(index, 1); }

  public final int getAndDecrement(int index) { return getAndAdd(index, -1); }

  public final int getAndAdd(int index, int delta) { return Atomic.getAndAdd(array[index], delta); }

  public final int incrementAndGet(int index) { return getAndAdd(index, 1) + 1; }

  public final int decrementAndGet(int index) { return getAndAdd(index, -1) - 1; }

  public final int addAndGet(int index, int delta) { return getAndAdd(index, delta) + delta; }

  public final int compareAndExchange(int index, int expected, int replacement) {
    return Atomic.compareAndExchange(array[index], expected, replacement);
  }

  // On x86, only a store is cheaper with a weaker memory order.

  public final int getPlain(int index) { return get(index); }

  public final int getOpaque(int index) { return get(index); }

  public final int getAcquire(int index) { return get(index); }

  public final void setPlain(int index, int replacement) { setRelease(index, replacement); }

  public final void setOpaque(int index, int replacement) { setRelease(index, replacement); }

  public final void setRelease(int index, int replacement) {
    Atomic.setRelease(array[index], replacement);
  }

  public final int compareAndExchangeAcquire(int index, int expected, int replacement) {
    return compareAndExchange(index, expected, replacement);
  }

  public final int compareAndExchangeRelease(int index, int expected, int replacement) {
    return compareAndExchange(index, expected, replacement);
  }

  @Deprecated
  public final boolean weakCompareAndSet(int index, int expected, int replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetPlain(int index, int expected, int replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetVolatile(int index, int expected, int replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetAcquire(int index, int expected, int replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetRelease(int index, int expected, int replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public String toString() { return Arrays.toString(array); }
}
