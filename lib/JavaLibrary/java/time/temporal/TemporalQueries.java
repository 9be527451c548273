package java.time.temporal;

import static java.time.temporal.ChronoField.*;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.Chronology;
import mincc.Internal;

/** The queries that temporal objects recognise by identity. */
public final class TemporalQueries {
  private static final TemporalQuery<ZoneId> ZONE_ID = new StandardQuery<>("ZoneId", null);
  private static final TemporalQuery<Chronology> CHRONOLOGY =
      new StandardQuery<>("Chronology", null);
  private static final TemporalQuery<TemporalUnit> PRECISION =
      new StandardQuery<>("Precision", null);
  private static final TemporalQuery<ZoneOffset> OFFSET =
      new StandardQuery<>("ZoneOffset", TemporalQueries::deriveOffset);
  private static final TemporalQuery<ZoneId> ZONE =
      new StandardQuery<>("Zone", TemporalQueries::deriveZone);
  private static final TemporalQuery<LocalDate> LOCAL_DATE =
      new StandardQuery<>("LocalDate", TemporalQueries::deriveDate);
  private static final TemporalQuery<LocalTime> LOCAL_TIME =
      new StandardQuery<>("LocalTime", TemporalQueries::deriveTime);

  private TemporalQueries() {}

  public static TemporalQuery<ZoneId> zoneId() { return ZONE_ID; }

  public static TemporalQuery<Chronology> chronology() { return CHRONOLOGY; }

  public static TemporalQuery<TemporalUnit> precision() { return PRECISION; }

  public static TemporalQuery<ZoneId> zone() { return ZONE; }

  public static TemporalQuery<ZoneOffset> offset() { return OFFSET; }

  public static TemporalQuery<LocalDate> localDate() { return LOCAL_DATE; }

  public static TemporalQuery<LocalTime> localTime() { return LOCAL_TIME; }

  /** Answers {@code query} for a value that has these properties, each of which may be null. */
  @Internal
  @SuppressWarnings("unchecked")
  public static <R> R answer(TemporalQuery<R> query, TemporalAccessor value, Chronology chronology,
                             TemporalUnit precision, ZoneId zone) {
    if (query == CHRONOLOGY || query == PRECISION || query == ZONE_ID)
      return (R)(query == CHRONOLOGY ? chronology : query == PRECISION ? precision : zone);
    return query.queryFrom(value);
  }

  private static ZoneOffset deriveOffset(TemporalAccessor value) {
    return value.isSupported(OFFSET_SECONDS)
        ? ZoneOffset.ofTotalSeconds((int)value.getLong(OFFSET_SECONDS))
        : null;
  }

  private static ZoneId deriveZone(TemporalAccessor value) {
    ZoneId zone = value.query(ZONE_ID);
    return zone != null ? zone : value.query(OFFSET);
  }

  private static LocalDate deriveDate(TemporalAccessor value) {
    return value.isSupported(EPOCH_DAY) ? LocalDate.ofEpochDay(value.getLong(EPOCH_DAY)) : null;
  }

  private static LocalTime deriveTime(TemporalAccessor value) {
    return value.isSupported(NANO_OF_DAY) ? LocalTime.ofNanoOfDay(value.getLong(NANO_OF_DAY))
                                          : null;
  }
}
