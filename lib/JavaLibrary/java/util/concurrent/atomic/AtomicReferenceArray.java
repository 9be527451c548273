package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import mincc.Atomic;
import mincc.concurrent.Backoff;

/** An array of references with atomic operations. */
public class AtomicReferenceArray<E> implements Serializable {
  private final Object[] array;

  public AtomicReferenceArray(int length) { array = new Object[length]; }

  public AtomicReferenceArray(E[] values) {
    this(values.length);
    System.arraycopy(values, 0, array, 0, values.length);
  }

  public final int length() { return array.length; }

  public final E get(int index) { return (E)Atomic.getVolatile(array[index]); }

  public final void set(int index, E replacement) { Atomic.setVolatile(array[index], replacement); }

  public final void lazySet(int index, E replacement) { setRelease(index, replacement); }

  public final E getAndSet(int index, E replacement) {
    return (E)Atomic.getAndSet(array[index], replacement);
  }

  public final boolean compareAndSet(int index, E expected, E replacement) {
    return Atomic.compareAndSet(array[index], expected, replacement);
  }

  public final E getAndUpdate(int index, UnaryOperator<E> function) {
    for (;; Backoff.pauseAfterConflict()) {
      E old = get(index), updated = function.apply(old);
      if (compareAndSet(index, old, updated))
        return old;
    }
  }

  public final E updateAndGet(int index, UnaryOperator<E> function) {
    for (;; Backoff.pauseAfterConflict()) {
      E old = get(index), updated = function.apply(old);
      if (compareAndSet(index, old, updated))
        return updated;
    }
  }

  public final E getAndAccumulate(int index, E operand, BinaryOperator<E> function) {
    for (;; Backoff.pauseAfterConflict()) {
      E old = get(index), updated = function.apply(old, operand);
      if (compareAndSet(index, old, updated))
        return old;
    }
  }

  public final E accumulateAndGet(int index, E operand, BinaryOperator<E> function) {
    for (;; Backoff.pauseAfterConflict()) {
      E old = get(index), updated = function.apply(old, operand);
      if (compareAndSet(index, old, updated))
        return updated;
    }
  }

  public final E compareAndExchange(int index, E expected, E replacement) {
    return (E)Atomic.compareAndExchange(array[index], expected, replacement);
  }

  // On x86, only a store is cheaper with a weaker memory order.

  public final E getPlain(int index) { return get(index); }

  public final E getOpaque(int index) { return get(index); }

  public final E getAcquire(int index) { return get(index); }

  public final void setPlain(int index, E replacement) { setRelease(index, replacement); }

  public final void setOpaque(int index, E replacement) { setRelease(index, replacement); }

  public final void setRelease(int index, E replacement) {
    Atomic.setRelease(array[index], replacement);
  }

  public final E compareAndExchangeAcquire(int index, E expected, E replacement) {
    return compareAndExchange(index, expected, replacement);
  }

  public final E compareAndExchangeRelease(int index, E expected, E replacement) {
    return compareAndExchange(index, expected, replacement);
  }

  @Deprecated
  public final boolean weakCompareAndSet(int index, E expected, E replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetPlain(int index, E expected, E replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetVolatile(int index, E expected, E replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetAcquire(int index, E expected, E replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public final boolean weakCompareAndSetRelease(int index, E expected, E replacement) {
    return compareAndSet(index, expected, replacement);
  }

  public String toString() { return Arrays.toString(array); }
}
