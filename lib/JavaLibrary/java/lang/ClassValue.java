package java.lang;

import java.util.IdentityHashMap;
import java.util.Objects;

/** Associates a lazily computed value with each class. No class is ever unloaded. */
public abstract class ClassValue<T> {
  private final IdentityHashMap<Class<?>, T> values = new IdentityHashMap<>();

  protected ClassValue() {}

  protected abstract T computeValue(Class<?> type);

  public T get(Class<?> type) {
    synchronized (values) {
      T cached = values.get(Objects.requireNonNull(type));
      if (cached != null || values.containsKey(type))
        return cached;
    }
    T value = computeValue(type);
    synchronized (values) {
      // A recursive call or another thread may have stored a value, which takes precedence.
      if (!values.containsKey(type))
        values.put(type, value);
      return values.get(type);
    }
  }

  public void remove(Class<?> type) {
    synchronized (values) { values.remove(Objects.requireNonNull(type)); }
  }
}
