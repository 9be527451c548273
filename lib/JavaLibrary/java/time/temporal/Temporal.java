package java.time.temporal;

import mincc.DateTimeSupport;

/** A date or time that supports arithmetic. */
public interface Temporal extends TemporalAccessor {
  boolean isSupported(TemporalUnit unit);

  default Temporal with(TemporalAdjuster adjuster) { return adjuster.adjustInto(this); }

  Temporal with(TemporalField field, long value);

  default Temporal plus(TemporalAmount amount) { return amount.addTo(this); }

  Temporal plus(long count, TemporalUnit unit);

  default Temporal minus(TemporalAmount amount) { return amount.subtractFrom(this); }

  default Temporal minus(long count, TemporalUnit unit) {
    return DateTimeSupport.subtract(this, count, unit);
  }

  /** Returns the number of complete units until {@code end}. */
  long until(Temporal end, TemporalUnit unit);
}
