package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An int, or nothing. */
public final class OptionalInt {
  private static final OptionalInt EMPTY = new OptionalInt(false, 0);

  private final boolean present;
  private final int value;

  private OptionalInt(boolean present, int value) {
    this.present = present;
    this.value = value;
  }

  public static OptionalInt empty() { return EMPTY; }

  public static OptionalInt of(int value) { return new OptionalInt(true, value); }

  public boolean isPresent() { return present; }

  public boolean isEmpty() { return !present; }

  public int getAsInt() {
    if (!present)
      throw new NoSuchElementException("No value present");
    return value;
  }

  public void ifPresent(IntConsumer action) {
    if (present)
      action.accept(value);
  }

  public void ifPresentOrElse(IntConsumer action, Runnable emptyAction) {
    if (present)
      action.accept(value);
    else
      emptyAction.run();
  }

  public IntStream stream() { return present ? IntStream.of(value) : IntStream.empty(); }

  public int orElse(int other) { return present ? value : other; }

  public int orElseGet(IntSupplier other) { return present ? value : other.getAsInt(); }

  public int orElseThrow() { return getAsInt(); }

  public <X extends Throwable> int orElseThrow(Supplier<? extends X> exceptionSupplier) throws X {
    if (!present)
      throw exceptionSupplier.get();
    return value;
  }

  public boolean equals(Object other) {
    return other instanceof OptionalInt that && present == that.present &&
        Integer.compare(value, that.value) == 0;
  }

  public int hashCode() { return Integer.hashCode(value); }

  public String toString() { return present ? "OptionalInt[" + value + "]" : "OptionalInt.empty"; }
}
