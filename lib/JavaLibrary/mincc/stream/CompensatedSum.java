package mincc.stream;

/** Kahan summation of doubles, which compensates for the rounding error of each addition. */
public final class CompensatedSum {
  private long count;
  private double sum;
  private double compensation;
  /** Compensation turns an infinite sum into NaN, so the uncompensated sum is kept as well. */
  private double simpleSum;

  public long getCount() { return count; }

  /** Replaces the state of an empty sum by the sum of {@code valueCount} values. */
  public void initialize(double total, long valueCount) {
    count = valueCount;
    sum = simpleSum = total;
  }

  public void add(double value) {
    count++;
    simpleSum += value;
    compensate(value);
  }

  public CompensatedSum addAll(CompensatedSum other) {
    count += other.count;
    simpleSum += other.simpleSum;
    compensate(other.sum);
    compensate(-other.compensation);
    return this;
  }

  public double getSum() {
    double total = sum - compensation;
    return Double.isNaN(total) && Double.isInfinite(simpleSum) ? simpleSum : total;
  }

  public double getAverage() { return count == 0 ? 0 : getSum() / count; }

  private void compensate(double value) {
    double corrected = value - compensation;
    double rounded = sum + corrected;
    compensation = (rounded - sum) - corrected;
    sum = rounded;
  }
}
