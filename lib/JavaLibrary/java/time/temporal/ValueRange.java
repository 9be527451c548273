package java.time.temporal;

import java.io.Serializable;
import java.time.DateTimeException;
import mincc.DateTimeSupport;

/** The valid values of a field, whose minimum and maximum may each vary. */
public final class ValueRange implements Serializable {
  private final long minSmallest;
  private final long minLargest;
  private final long maxSmallest;
  private final long maxLargest;

  ValueRange(long minSmallest, long minLargest, long maxSmallest, long maxLargest) {
    this.minSmallest = minSmallest;
    this.minLargest = minLargest;
    this.maxSmallest = maxSmallest;
    this.maxLargest = maxLargest;
  }

  public static ValueRange of(long min, long max) {
    requireOrder(min, max, "Minimum value must be less than maximum value");
    return new ValueRange(min, min, max, max);
  }

  public static ValueRange of(long min, long maxSmallest, long maxLargest) {
    requireOrder(min, maxSmallest, "Minimum value must be less than smallest maximum value");
    return of(min, min, maxSmallest, maxLargest);
  }

  public static ValueRange of(long minSmallest, long minLargest, long maxSmallest,
                              long maxLargest) {
    requireOrder(minSmallest, minLargest,
                 "Smallest minimum value must be less than largest minimum value");
    requireOrder(maxSmallest, maxLargest,
                 "Smallest maximum value must be less than largest maximum value");
    requireOrder(minLargest, maxLargest,
                 "Largest minimum value must be less than largest maximum value");
    requireOrder(minSmallest, maxSmallest,
                 "Smallest minimum value must be less than smallest maximum value");
    return new ValueRange(minSmallest, minLargest, maxSmallest, maxLargest);
  }

  public boolean isFixed() { return minSmallest == minLargest && maxSmallest == maxLargest; }

  public long getMinimum() { return minSmallest; }

  public long getLargestMinimum() { return minLargest; }

  public long getSmallestMaximum() { return maxSmallest; }

  public long getMaximum() { return maxLargest; }

  public boolean isIntValue() {
    return minSmallest >= Integer.MIN_VALUE && maxLargest <= Integer.MAX_VALUE;
  }

  public boolean isValidValue(long value) { return value >= minSmallest && value <= maxLargest; }

  public boolean isValidIntValue(long value) { return isIntValue() && isValidValue(value); }

  public long checkValidValue(long value, TemporalField field) {
    if (!isValidValue(value))
      throw createException(value, field);
    return value;
  }

  public int checkValidIntValue(long value, TemporalField field) {
    if (!isValidIntValue(value))
      throw createException(value, field);
    return (int)value;
  }

  public boolean equals(Object other) {
    return other instanceof ValueRange that && minSmallest == that.minSmallest &&
        minLargest == that.minLargest && maxSmallest == that.maxSmallest &&
        maxLargest == that.maxLargest;
  }

  public int hashCode() {
    return Long.hashCode(minSmallest + (minLargest << 16) + (minLargest >> 48) +
                         (maxSmallest << 32) + (maxSmallest >> 32) + (maxLargest << 48) +
                         (maxLargest >> 16));
  }

  public String toString() {
    return minSmallest + (minSmallest == minLargest ? "" : "/" + minLargest) + " - " + maxSmallest +
        (maxSmallest == maxLargest ? "" : "/" + maxLargest);
  }

  private DateTimeException createException(long value, TemporalField field) {
    return field == null
        ? new DateTimeException("Invalid value (valid values " + this + "): " + value)
        : DateTimeSupport.createRangeException(field.toString(), value, toString());
  }

  private static void requireOrder(long low, long high, String message) {
    if (low > high)
      throw new IllegalArgumentException(message);
  }
}
