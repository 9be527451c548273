package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A long, or nothing. */
public final class OptionalLong {
  private static final OptionalLong EMPTY = new OptionalLong(false, 0);

  private final boolean present;
  private final long value;

  private OptionalLong(boolean present, long value) {
    this.present = present;
    this.value = value;
  }

  public static OptionalLong empty() { return EMPTY; }

  public static OptionalLong of(long value) { return new OptionalLong(true, value); }

  public boolean isPresent() { return present; }

  public boolean isEmpty() { return !present; }

  public long getAsLong() {
    if (!present)
      throw new NoSuchElementException("No value present");
    return value;
  }

  public void ifPresent(LongConsumer action) {
    if (present)
      action.accept(value);
  }

  public void ifPresentOrElse(LongConsumer action, Runnable emptyAction) {
    if (present)
      action.accept(value);
    else
      emptyAction.run();
  }

  public LongStream stream() { return present ? LongStream.of(value) : LongStream.empty(); }

  public long orElse(long other) { return present ? value : other; }

  public long orElseGet(LongSupplier other) { return present ? value : other.getAsLong(); }

  public long orElseThrow() { return getAsLong(); }

  public <X extends Throwable> long orElseThrow(Supplier<? extends X> exceptionSupplier) throws X {
    if (!present)
      throw exceptionSupplier.get();
    return value;
  }

  public boolean equals(Object other) {
    return other instanceof OptionalLong that && present == that.present &&
        Long.compare(value, that.value) == 0;
  }

  public int hashCode() { return Long.hashCode(value); }

  public String toString() {
    return present ? "OptionalLong[" + value + "]" : "OptionalLong.empty";
  }
}
