package java.time.temporal;

/** Extracts a value from a date or time. */
@FunctionalInterface
public interface TemporalQuery<R> {
  R queryFrom(TemporalAccessor temporal);
}
