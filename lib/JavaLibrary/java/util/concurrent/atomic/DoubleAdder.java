package java.util.concurrent.atomic;

import java.io.Serializable;

/** A sum of doubles, which many threads can update without contention. */
public class DoubleAdder extends StripedNumber implements Serializable {
  public DoubleAdder() {}

  public void add(double delta) { update(Double.doubleToRawLongBits(delta)); }

  public double sum() { return Double.longBitsToDouble(reduce(false)); }

  public void reset() { reduce(true); }

  public double sumThenReset() { return Double.longBitsToDouble(reduce(true)); }

  public int intValue() { return (int)sum(); }

  public long longValue() { return (long)sum(); }

  public float floatValue() { return (float)sum(); }

  public double doubleValue() { return sum(); }

  public String toString() { return Double.toString(sum()); }

  final long combine(long left, long right) {
    return Double.doubleToRawLongBits(Double.longBitsToDouble(left) +
                                      Double.longBitsToDouble(right));
  }

  final long getIdentity() { return 0; }
}
