package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import mincc.Internal;

/** A running reduction of longs, which many threads can update without contention. */
public class LongAccumulator extends StripedNumber implements Serializable {
  @Internal public final LongBinaryOperator function;
  @Internal public final long identity;

  public LongAccumulator(LongBinaryOperator function, long identity) {
    this.function = function;
    this.identity = identity;
    base = getIdentity();
  }

  public void accumulate(long operand) { update(operand); }

  public long get() { return reduce(false); }

  /** Sets the value of a deserialized accumulator. */
  @Internal
  public final LongAccumulator restoreValue(long value) {
    base = value;
    return this;
  }

  public void reset() { reduce(true); }

  public long getThenReset() { return reduce(true); }

  public int intValue() { return (int)get(); }

  public long longValue() { return get(); }

  public float floatValue() { return (float)get(); }

  public double doubleValue() { return (double)get(); }

  public String toString() { return Long.toString(get()); }

  final long combine(long left, long right) { return function.applyAsLong(left, right); }

  final long getIdentity() { return identity; }
}
