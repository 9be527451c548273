package java.lang;

import java.util.Objects;
import java.util.function.Supplier;
import mincc.OutOfLine;
import mincc.Requires;
import mincc.Threads;

/** A variable with a value for each thread, which is in that thread's {@link ThreadLocalTable}. */
public class ThreadLocal<T> {
  /** It is also what a thread stores instead of a value when it has none. */
  private final Object key = Threads.areEnabled() ? createKey() : new Object();
  /** Replaces the tables in a program without threads. */
  private Object onlyValue = key;

  public ThreadLocal() {}

  public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
    Objects.requireNonNull(supplier);
    return new ThreadLocal<S>() {
      @Override
      protected S initialValue() {
        return supplier.get();
      }
    };
  }

  protected T initialValue() { return null; }

  public T get() {
    Object value = Threads.areEnabled() ? loadFromTable() : onlyValue;
    return value != key ? (T)value : initialize();
  }

  public void set(T value) { store(value); }

  public void remove() { store(key); }

  @OutOfLine
  private T initialize() {
    T value = initialValue();
    store(value);
    return value;
  }

  private void store(Object value) {
    if (Threads.areEnabled())
      storeInTable(value);
    else
      onlyValue = value;
  }

  @Requires("threads")
  private Object createKey() {
    return new ThreadLocalTable.Key(this);
  }

  /** A main thread that has no Thread object yet has no values either. */
  @Requires("threads")
  private Object loadFromTable() {
    Thread current = Threads.getCurrent();
    ThreadLocalTable table = current == null ? null : current.localValues;
    return table == null ? key : table.get((ThreadLocalTable.Key)key);
  }

  @Requires("threads")
  private void storeInTable(Object value) {
    Thread current = Thread.currentThread();
    if (current.localValues == null)
      current.localValues = new ThreadLocalTable();
    current.localValues.put((ThreadLocalTable.Key)key, value);
  }
}
