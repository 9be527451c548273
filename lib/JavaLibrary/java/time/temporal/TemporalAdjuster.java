package java.time.temporal;

/** Derives one date or time from another. */
@FunctionalInterface
public interface TemporalAdjuster {
  Temporal adjustInto(Temporal temporal);
}
