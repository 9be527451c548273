package java.lang;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Supplier;

/** A value that a thread binds for the duration of a call. */
public final class ScopedValue<T> {
  @FunctionalInterface
  public interface CallableOp<T, X extends Throwable> {
    T call() throws X;
  }

  /** An immutable list of mappings, most recent first. */
  public static final class Carrier {
    private final ScopedValue<?> key;
    private final Object value;
    private final Carrier previous;

    private Carrier(ScopedValue<?> key, Object value, Carrier previous) {
      this.key = Objects.requireNonNull(key);
      this.value = value;
      this.previous = previous;
    }

    public <T> Carrier where(ScopedValue<T> key, T value) { return new Carrier(key, value, this); }

    public <T> T get(ScopedValue<T> key) {
      Carrier mapping = findMapping(Objects.requireNonNull(key));
      if (mapping == null)
        throw new NoSuchElementException("No mapping present");
      return (T)mapping.value;
    }

    public <R, X extends Throwable> R call(CallableOp<? extends R, X> operation) throws X {
      Objects.requireNonNull(operation);
      Bindings outer = bind();
      try {
        return operation.call();
      } finally {
        Thread.currentThread().scopedBindings = outer;
      }
    }

    public void run(Runnable operation) {
      Objects.requireNonNull(operation);
      Bindings outer = bind();
      try {
        operation.run();
      } finally {
        Thread.currentThread().scopedBindings = outer;
      }
    }

    /** Returns the bindings that were in effect. */
    private Bindings bind() {
      Thread current = Thread.currentThread();
      Bindings outer = current.scopedBindings;
      current.scopedBindings = new Bindings(this, outer);
      return outer;
    }

    private Carrier findMapping(ScopedValue<?> key) {
      Carrier mapping = this;
      while (mapping != null && mapping.key != key)
        mapping = mapping.previous;
      return mapping;
    }
  }

  /** The carriers whose calls are active in one thread, innermost first. */
  static final class Bindings {
    private final Carrier carrier;
    private final Bindings outer;
    /** The result of the last lookup, so that deep nesting does not slow the next. */
    private Carrier cachedMapping;

    private Bindings(Carrier carrier, Bindings outer) {
      this.carrier = carrier;
      this.outer = outer;
    }
  }

  private ScopedValue() {}

  public static <T> ScopedValue<T> newInstance() { return new ScopedValue<>(); }

  public static <T> Carrier where(ScopedValue<T> key, T value) {
    return new Carrier(key, value, null);
  }

  public T get() {
    Carrier mapping = findMapping();
    if (mapping == null)
      throw new NoSuchElementException("ScopedValue not bound");
    return (T)mapping.value;
  }

  public boolean isBound() { return findMapping() != null; }

  public T orElse(T other) {
    Objects.requireNonNull(other);
    Carrier mapping = findMapping();
    return mapping != null ? (T)mapping.value : other;
  }

  public <X extends Throwable> T orElseThrow(Supplier<? extends X> exceptionSupplier) throws X {
    Objects.requireNonNull(exceptionSupplier);
    Carrier mapping = findMapping();
    if (mapping == null)
      throw exceptionSupplier.get();
    return (T)mapping.value;
  }

  @Override
  public int hashCode() {
    return super.hashCode();
  }

  private Carrier findMapping() {
    Bindings innermost = Thread.currentThread().scopedBindings;
    for (Bindings bindings = innermost; bindings != null; bindings = bindings.outer) {
      Carrier mapping = bindings.cachedMapping;
      if (mapping == null || mapping.key != this)
        mapping = bindings.carrier.findMapping(this);
      if (mapping != null)
        return innermost.cachedMapping = mapping;
    }
    return null;
  }
}
