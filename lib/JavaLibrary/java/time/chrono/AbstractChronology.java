package java.time.chrono;

import java.time.format.ResolverStyle;
import java.time.temporal.TemporalField;
import java.util.Map;

/** The identity and order of chronologies. */
public abstract class AbstractChronology implements Chronology {
  AbstractChronology() {}

  public ChronoLocalDate resolveDate(Map<TemporalField, Long> values, ResolverStyle style) {
    return new DateResolver(values, style).resolve();
  }

  public int compareTo(Chronology other) { return getId().compareTo(other.getId()); }

  public boolean equals(Object other) {
    return other instanceof AbstractChronology that && compareTo(that) == 0;
  }

  public int hashCode() { return getClass().hashCode() ^ getId().hashCode(); }

  public String toString() { return getId(); }
}
