package java.util.concurrent.atomic;

import java.io.Serializable;
import mincc.Atomic;

/** A mutable boolean with atomic operations. */
public class AtomicBoolean implements Serializable {
  private volatile boolean value;

  public AtomicBoolean() {}

  public AtomicBoolean(boolean value) { Atomic.setRelease(this.value, value); }

  public final boolean get() { return value; }

  public final void set(boolean replacement) { value = replacement; }

  public final void lazySet(boolean replacement) { setRelease(replacement); }

  public final boolean getAndSet(boolean replacement) {
    return Atomic.getAndSet(value, replacement);
  }

  public final boolean compareAndSet(boolean expected, boolean replacement) {
    return Atomic.compareAndSet(value, expected, replacement);
  }

  public final boolean compareAndExchange(boolean expected, boolean replacement) {
    return Atomic.compareAndExchange(value, expected, replacement);
  }

  // On x86, only a store is cheaper with a weaker memory order.

  public final boolean getPlain() { return get(); }

  public final boolean getOpaque() { return get(); }

  public final boolean getAcquire() { return get(); }

  public final void setPlain(boolean replacement) { setRelease(replacement); }

  public final void setOpaque(boolean replacement) { setRelease(replacement); }

  public final void setRelease(boolean replacement) { Atomic.setRelease(value, replacement); }

  public final boolean compareAndExchangeAcquire(boolean expected, boolean replacement) {
    return compareAndExchange(expected, replacement);
  }

  public final boolean compareAndExchangeRelease(boolean expected, boolean replacement) {
    return compareAndExchange(expected, replacement);
  }

  @Deprecated
  public boolean weakCompareAndSet(boolean expected, boolean replacement) {
    return compareAndSet(expected, replacement);
  }

  public boolean weakCompareAndSetPlain(boolean expected, boolean replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetVolatile(boolean expected, boolean replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetAcquire(boolean expected, boolean replacement) {
    return compareAndSet(expected, replacement);
  }

  public final boolean weakCompareAndSetRelease(boolean expected, boolean replacement) {
    return compareAndSet(expected, replacement);
  }

  public String toString() { return Boolean.toString(value); }
}
