package java.util.concurrent.atomic;

import java.lang.reflect.Field;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import mincc.Metadata;
import mincc.concurrent.Backoff;

/** Atomic operations on a volatile long field of any instance of a class. */
public abstract class AtomicLongFieldUpdater<T> {
  private static final class Reflective<T> extends AtomicLongFieldUpdater<T> {
    private final VolatileField field;

    Reflective(Field field) { this.field = new VolatileField(field); }

    public long get(T object) { return Metadata.getPrimitiveField(field.getSlot(object), object); }

    public void set(T object, long replacement) {
      Metadata.setPrimitiveField(field.getSlot(object), object, replacement);
    }

    public void lazySet(T object, long replacement) { set(object, replacement); }

    public boolean compareAndSet(T object, long expected, long replacement) {
      return Metadata.compareAndSetPrimitiveField(field.getSlot(object), object, expected,
                                                  replacement);
    }

    public boolean weakCompareAndSet(T object, long expected, long replacement) {
      return compareAndSet(object, expected, replacement);
    }
  }

  protected AtomicLongFieldUpdater() {}

  public static <U> AtomicLongFieldUpdater<U> newUpdater(Class<U> declaringClass, String name) {
    Field field = VolatileField.findAccessible(declaringClass, name);
    if (field.getType() != long.class)
      throw new IllegalArgumentException("Must be long type");
    return new Reflective<>(field);
  }

  public abstract long get(T object);

  public abstract void set(T object, long replacement);

  public abstract void lazySet(T object, long replacement);

  public abstract boolean compareAndSet(T object, long expected, long replacement);

  public abstract boolean weakCompareAndSet(T object, long expected, long replacement);

  public long getAndSet(T object, long replacement) {
    return getAndUpdate(object, old -> replacement);
  }

  public long getAndAdd(T object, long delta) { return getAndUpdate(object, old -> old + delta); }

  public long getAndIncrement(T object) { return getAndAdd(object, 1); }

  public long getAndDecrement(T object) { return getAndAdd(object, -1); }

  public long incrementAndGet(T object) { return getAndAdd(object, 1) + 1; }

  public long decrementAndGet(T object) { return getAndAdd(object, -1) - 1; }

  public long addAndGet(T object, long delta) { return getAndAdd(object, delta) + delta; }

  public final long getAndUpdate(T object, LongUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = get(object), updated = function.applyAsLong(old);
      if (compareAndSet(object, old, updated))
        return old;
    }
  }

  public final long updateAndGet(T object, LongUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      long old = get(object), updated = function.applyAsLong(old);
      if (compareAndSet(object, old, updated))
        return updated;
    }
  }

  public final long getAndAccumulate(T object, long operand, LongBinaryOperator function) {
    return getAndUpdate(object, old -> function.applyAsLong(old, operand));
  }

  public final long accumulateAndGet(T object, long operand, LongBinaryOperator function) {
    return updateAndGet(object, old -> function.applyAsLong(old, operand));
  }
}
