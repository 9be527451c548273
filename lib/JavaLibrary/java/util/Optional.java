package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An object, or nothing. */
public final class Optional<T> {
  private static final Optional<Object> EMPTY = new Optional<Object>(null);

  private final T value;

  private Optional(T value) { this.value = value; }

  public static <T> Optional<T> empty() { return (Optional<T>)EMPTY; }

  public static <T> Optional<T> of(T value) {
    return new Optional<T>(Objects.requireNonNull(value));
  }

  public static <T> Optional<T> ofNullable(T value) {
    return value == null ? (Optional<T>)EMPTY : new Optional<T>(value);
  }

  public boolean isPresent() { return value != null; }

  public boolean isEmpty() { return value == null; }

  public T get() {
    if (value == null)
      throw new NoSuchElementException("No value present");
    return value;
  }

  public void ifPresent(Consumer<? super T> action) {
    if (value != null)
      action.accept(value);
  }

  public void ifPresentOrElse(Consumer<? super T> action, Runnable emptyAction) {
    if (value != null)
      action.accept(value);
    else
      emptyAction.run();
  }

  public Optional<T> filter(Predicate<? super T> filter) {
    Objects.requireNonNull(filter);
    return value == null || filter.test(value) ? this : (Optional<T>)EMPTY;
  }

  public <U> Optional<U> map(Function<? super T, ? extends U> function) {
    Objects.requireNonNull(function);
    return Optional.<U>ofNullable(value == null ? null : function.apply(value));
  }

  public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> function) {
    Objects.requireNonNull(function);
    return value == null ? (Optional<U>)EMPTY
                         : Objects.requireNonNull((Optional<U>)function.apply(value));
  }

  public Optional<T> or(Supplier<? extends Optional<? extends T>> other) {
    Objects.requireNonNull(other);
    return value != null ? this : Objects.requireNonNull((Optional<T>)other.get());
  }

  public Stream<T> stream() { return Stream.ofNullable(value); }

  public T orElse(T other) { return value != null ? value : other; }

  public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }

  public T orElseThrow() { return get(); }

  public <X extends Throwable> T orElseThrow(Supplier<? extends X> exceptionSupplier) throws X {
    if (value == null)
      throw exceptionSupplier.get();
    return value;
  }

  public boolean equals(Object other) {
    return other instanceof Optional && Objects.equals(value, ((Optional<?>)other).value);
  }

  public int hashCode() { return Objects.hashCode(value); }

  public String toString() { return value != null ? "Optional[" + value + "]" : "Optional.empty"; }
}
