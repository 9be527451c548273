package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import mincc.Atomic;
import mincc.concurrent.Backoff;

/** A mutable reference with atomic operations. */
public class AtomicReference<V> implements Serializable {
  private volatile V value;

  public AtomicReference() {}

  public AtomicReference(V value) { Atomic.setRelease(this.value, value); }

  public final V get() { return value; }

  public final void set(V replacement) { value = replacement; }

  public final void lazySet(V replacement) { setRelease(replacement); }

  public final V getAndSet(V replacement) { return Atomic.getAndSet(value, replacement); }

  public final boolean compareAndSet(V expected, V replacement) {
    return Atomic.compareAndSet(value, expected, replacement);
  }

  public final V getAndUpdate(UnaryOperator<V> function) {
    for (;; Backoff.pauseAfterConflict()) {
      V old = value, updated = function.apply(old);
      if (compareAndSet(old, updated))
        return old;
    }
  }

  public final V updateAndGet(UnaryOperator<V> function) {
    for (;; Backoff.pauseAfterConflict()) {
      V old = value, updated = function.apply(old);
      if (compareAndSet(old, updated))
        return updated;
    }
  }

  public final V getAndAccumulate(V operand, BinaryOperator<V> function) {
    for (;; Backoff.pauseAfterConflict()) {
      V old = value, updated = function.apply(old, operand);
      if (compareAndSet(old, updated))
        return old;
    }
  }

  public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
    for (;; Backoff.pauseAfterConflict()) {
      V old = value, updated = function.apply(old, operand);
      if (compareAndSet(old, updated))
        return updated;
    }
  }

  public final V compareAndExchange(V expected, V replacement) {
    return Atomic.compareAndExchange(value, expected, replacement);
  }

  // On x86, only a store is cheaper with a weaker memory order.

  public final V getPlain() { return get(); }

  public final V getOpaque() { return get(); }

  public final V getAcquire() { return get(); }

  public final void setPlain(V replacement) { setRelease(replacement); }

  public final void setOpaque(V replacement) { setRelease(replacement); }

  public final void setRelease(V replacement) { Atomic.setRelease(value, replacement); }

  public final V compareAndExchangeAcquire(V expected, V replacement) {
    return compareAndExchange(expected, replacement);
  }

  public final V compareAndExchangeRelease(V expected, V replacement) {
    return compareAndExchange(expected, replacement);
  }

  @Deprecated
  public final boolean weakCompareAndSet(V expected, V replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetPlain(V expected, V replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetVolatile(V expected, V replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetAcquire(V expected, V replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetRelease(V expected, V replacement) {
    return compareAndSet(expected, replacement);
  }

  public String toString() { return String.valueOf(value); }
}
