package java.time;

import java.util.Objects;

/** A source of the current instant. */
public interface InstantSource {
  static InstantSource system() { return Clock.systemUTC(); }

  static InstantSource tick(InstantSource base, Duration period) {
    return Clock.tick(Objects.requireNonNull(base, "baseSource").withZone(ZoneOffset.UTC), period);
  }

  static InstantSource fixed(Instant instant) { return Clock.fixed(instant, ZoneOffset.UTC); }

  static InstantSource offset(InstantSource base, Duration offset) {
    return Clock.offset(Objects.requireNonNull(base, "baseSource").withZone(ZoneOffset.UTC),
                        offset);
  }

  Instant instant();

  default long millis() { return instant().toEpochMilli(); }

  default Clock withZone(ZoneId zone) { return new Clock.SourceClock(this, zone); }
}
