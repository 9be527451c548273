package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.DoubleBinaryOperator;
import mincc.Internal;

/** A running reduction of doubles, which many threads can update without contention. */
public class DoubleAccumulator extends StripedNumber implements Serializable {
  @Internal public final DoubleBinaryOperator function;
  @Internal public final double identity;

  public DoubleAccumulator(DoubleBinaryOperator function, double identity) {
    this.function = function;
    this.identity = identity;
    base = getIdentity();
  }

  public void accumulate(double operand) { update(Double.doubleToRawLongBits(operand)); }

  public double get() { return Double.longBitsToDouble(reduce(false)); }

  /** Sets the value of a deserialized accumulator. */
  @Internal
  public final DoubleAccumulator restoreValue(double value) {
    base = Double.doubleToRawLongBits(value);
    return this;
  }

  public void reset() { reduce(true); }

  public double getThenReset() { return Double.longBitsToDouble(reduce(true)); }

  public int intValue() { return (int)get(); }

  public long longValue() { return (long)get(); }

  public float floatValue() { return (float)get(); }

  public double doubleValue() { return get(); }

  public String toString() { return Double.toString(get()); }

  final long combine(long left, long right) {
    return Double.doubleToRawLongBits(
        function.applyAsDouble(Double.longBitsToDouble(left), Double.longBitsToDouble(right)));
  }

  final long getIdentity() { return Double.doubleToRawLongBits(identity); }
}
