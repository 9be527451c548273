package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** A double, or nothing. */
public final class OptionalDouble {
  private static final OptionalDouble EMPTY = new OptionalDouble(false, 0);

  private final boolean present;
  private final double value;

  private OptionalDouble(boolean present, double value) {
    this.present = present;
    this.value = value;
  }

  public static OptionalDouble empty() { return EMPTY; }

  public static OptionalDouble of(double value) { return new OptionalDouble(true, value); }

  public boolean isPresent() { return present; }

  public boolean isEmpty() { return !present; }

  public double getAsDouble() {
    if (!present)
      throw new NoSuchElementException("No value present");
    return value;
  }

  public void ifPresent(DoubleConsumer action) {
    if (present)
      action.accept(value);
  }

  public void ifPresentOrElse(DoubleConsumer action, Runnable emptyAction) {
    if (present)
      action.accept(value);
    else
      emptyAction.run();
  }

  public DoubleStream stream() { return present ? DoubleStream.of(value) : DoubleStream.empty(); }

  public double orElse(double other) { return present ? value : other; }

  public double orElseGet(DoubleSupplier other) { return present ? value : other.getAsDouble(); }

  public double orElseThrow() { return getAsDouble(); }

  public <X extends Throwable> double orElseThrow(Supplier<? extends X> exceptionSupplier)
      throws X {
    if (!present)
      throw exceptionSupplier.get();
    return value;
  }

  public boolean equals(Object other) {
    return other instanceof OptionalDouble that && present == that.present &&
        Double.compare(value, that.value) == 0;
  }

  public int hashCode() { return Double.hashCode(value); }

  public String toString() {
    return present ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty";
  }
}
