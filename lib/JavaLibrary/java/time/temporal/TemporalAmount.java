package java.time.temporal;

import java.util.List;

/** A length of time. */
public interface TemporalAmount {
  long get(TemporalUnit unit);

  List<TemporalUnit> getUnits();

  Temporal addTo(Temporal start);

  Temporal subtractFrom(Temporal start);
}
