package java.util.concurrent.atomic;

import java.lang.reflect.Field;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import mincc.Metadata;
import mincc.concurrent.Backoff;

/** Atomic operations on a volatile reference field of any instance of a class. */
public abstract class AtomicReferenceFieldUpdater<T, V> {
  private static final class Reflective<T, V> extends AtomicReferenceFieldUpdater<T, V> {
    private final VolatileField field;
    private final Class<V> valueClass;

    Reflective(Field field, Class<V> valueClass) {
      this.field = new VolatileField(field);
      this.valueClass = valueClass;
    }

    private V checkValue(V value) {
      if (value != null && !valueClass.isInstance(value))
        throw new ClassCastException();
      return value;
    }

    public V get(T object) { return (V)Metadata.getReferenceField(field.getSlot(object), object); }

    public void set(T object, V replacement) {
      Metadata.setReferenceField(field.getSlot(object), object, checkValue(replacement));
    }

    public void lazySet(T object, V replacement) { set(object, replacement); }

    public boolean compareAndSet(T object, V expected, V replacement) {
      int slot = field.getSlot(object);
      checkValue(replacement);
      return (expected == null || valueClass.isInstance(expected)) &&
          Metadata.compareAndSetReferenceField(slot, object, expected, replacement);
    }

    public boolean weakCompareAndSet(T object, V expected, V replacement) {
      return compareAndSet(object, expected, replacement);
    }
  }

  protected AtomicReferenceFieldUpdater() {}

  public static <U, W> AtomicReferenceFieldUpdater<U, W>
  newUpdater(Class<U> declaringClass, Class<W> valueClass, String name) {
    Field field = VolatileField.findAccessible(declaringClass, name);
    if (field.getType() != valueClass)
      throw new ClassCastException();
    if (valueClass.isPrimitive())
      throw new IllegalArgumentException("Must be reference type");
    return new Reflective<>(field, valueClass);
  }

  public abstract V get(T object);

  public abstract void set(T object, V replacement);

  public abstract void lazySet(T object, V replacement);

  public abstract boolean compareAndSet(T object, V expected, V replacement);

  public abstract boolean weakCompareAndSet(T object, V expected, V replacement);

  public V getAndSet(T object, V replacement) { return getAndUpdate(object, old -> replacement); }

  public final V getAndUpdate(T object, UnaryOperator<V> function) {
    for (;; Backoff.pauseAfterConflict()) {
      V old = get(object), updated = function.apply(old);
      if (compareAndSet(object, old, updated))
        return old;
    }
  }

  public final V updateAndGet(T object, UnaryOperator<V> function) {
    for (;; Backoff.pauseAfterConflict()) {
      V old = get(object), updated = function.apply(old);
      if (compareAndSet(object, old, updated))
        return updated;
    }
  }

  public final V getAndAccumulate(T object, V operand, BinaryOperator<V> function) {
    return getAndUpdate(object, old -> function.apply(old, operand));
  }

  public final V accumulateAndGet(T object, V operand, BinaryOperator<V> function) {
    return updateAndGet(object, old -> function.apply(old, operand));
  }
}
