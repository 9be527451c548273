package java.util.concurrent.atomic;

import java.lang.reflect.Field;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import mincc.Metadata;
import mincc.concurrent.Backoff;

/** Atomic operations on a volatile int field of any instance of a class. */
public abstract class AtomicIntegerFieldUpdater<T> {
  private static final class Reflective<T> extends AtomicIntegerFieldUpdater<T> {
    private final VolatileField field;

    Reflective(Field field) { this.field = new VolatileField(field); }

    public int get(T object) {
      return (int)Metadata.getPrimitiveField(field.getSlot(object), object);
    }

    public void set(T object, int replacement) {
      Metadata.setPrimitiveField(field.getSlot(object), object, replacement);
    }

    public void lazySet(T object, int replacement) { set(object, replacement); }

    public boolean compareAndSet(T object, int expected, int replacement) {
      return Metadata.compareAndSetPrimitiveField(field.getSlot(object), object, expected,
                                                  replacement);
    }

    public boolean weakCompareAndSet(T object, int expected, int replacement) {
      return compareAndSet(object, expected, replacement);
    }
  }

  protected AtomicIntegerFieldUpdater() {}

  public static <U> AtomicIntegerFieldUpdater<U> newUpdater(Class<U> declaringClass, String name) {
    Field field = VolatileField.findAccessible(declaringClass, name);
    if (field.getType() != int.class)
      throw new IllegalArgumentException("Must be integer type");
    return new Reflective<>(field);
  }

  public abstract int get(T object);

  public abstract void set(T object, int replacement);

  public abstract void lazySet(T object, int replacement);

  public abstract boolean compareAndSet(T object, int expected, int replacement);

  public abstract boolean weakCompareAndSet(T object, int expected, int replacement);

  public int getAndSet(T object, int replacement) {
    return getAndUpdate(object, old -> replacement);
  }

  public int getAndAdd(T object, int delta) { return getAndUpdate(object, old -> old + delta); }

  public int getAndIncrement(T object) { return getAndAdd(object, 1); }

  public int getAndDecrement(T object) { return getAndAdd(object, -1); }

  public int incrementAndGet(T object) { return getAndAdd(object, 1) + 1; }

  public int decrementAndGet(T object) { return getAndAdd(object, -1) - 1; }

  public int addAndGet(T object, int delta) { return getAndAdd(object, delta) + delta; }

  public final int getAndUpdate(T object, IntUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = get(object), updated = function.applyAsInt(old);
      if (compareAndSet(object, old, updated))
        return old;
    }
  }

  public final int updateAndGet(T object, IntUnaryOperator function) {
    for (;; Backoff.pauseAfterConflict()) {
      int old = get(object), updated = function.applyAsInt(old);
      if (compareAndSet(object, old, updated))
        return updated;
    }
  }

  public final int getAndAccumulate(T object, int operand, IntBinaryOperator function) {
    return getAndUpdate(object, old -> function.applyAsInt(old, operand));
  }

  public final int accumulateAndGet(T object, int operand, IntBinaryOperator function) {
    return updateAndGet(object, old -> function.applyAsInt(old, operand));
  }
}
