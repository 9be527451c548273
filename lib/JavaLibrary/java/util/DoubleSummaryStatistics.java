package java.util;

import java.util.function.DoubleConsumer;
import mincc.stream.CompensatedSum;

/** The count, sum and extremes of some doubles. */
public class DoubleSummaryStatistics implements DoubleConsumer {
  private final CompensatedSum sum = new CompensatedSum();
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  public DoubleSummaryStatistics() {}

  public DoubleSummaryStatistics(long count, double min, double max, double sum)
      throws IllegalArgumentException {
    if (count < 0)
      throw new IllegalArgumentException("Negative count value");
    if (count == 0)
      return;
    if (min > max)
      throw new IllegalArgumentException("Minimum greater than maximum");
    if (Double.isNaN(min) != Double.isNaN(max) || Double.isNaN(min) != Double.isNaN(sum))
      throw new IllegalArgumentException("Some, not all, of the minimum, maximum, or sum is NaN");
    this.sum.initialize(sum, count);
    this.min = min;
    this.max = max;
  }

  public void accept(double value) {
    sum.add(value);
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  public void combine(DoubleSummaryStatistics other) {
    sum.addAll(other.sum);
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
  }

  public final long getCount() { return sum.getCount(); }

  public final double getSum() { return sum.getSum(); }

  public final double getMin() { return min; }

  public final double getMax() { return max; }

  public final double getAverage() { return sum.getAverage(); }

  public String toString() {
    return String.format("%s{count=%d, sum=%f, min=%f, average=%f, max=%f}",
                         getClass().getSimpleName(), getCount(), getSum(), min, getAverage(), max);
  }
}
