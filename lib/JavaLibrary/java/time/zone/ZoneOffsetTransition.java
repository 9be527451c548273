package java.time.zone;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Objects;

/** A change of a zone's offset, which skips or repeats some local times. */
public final class ZoneOffsetTransition implements Comparable<ZoneOffsetTransition>, Serializable {
  private final long epochSecond;
  private final ZoneOffset before;
  private final ZoneOffset after;

  ZoneOffsetTransition(long epochSecond, ZoneOffset before, ZoneOffset after) {
    this.epochSecond = epochSecond;
    this.before = before;
    this.after = after;
  }

  public static ZoneOffsetTransition of(LocalDateTime dateTime, ZoneOffset before,
                                        ZoneOffset after) {
    Objects.requireNonNull(dateTime, "transition");
    Objects.requireNonNull(before, "offsetBefore");
    if (before.equals(Objects.requireNonNull(after, "offsetAfter")))
      throw new IllegalArgumentException("Offsets must not be equal");
    if (dateTime.getNano() != 0)
      throw new IllegalArgumentException("Nano-of-second must be zero");
    return new ZoneOffsetTransition(dateTime.toEpochSecond(before), before, after);
  }

  public Instant getInstant() { return Instant.ofEpochSecond(epochSecond); }

  public long toEpochSecond() { return epochSecond; }

  public LocalDateTime getDateTimeBefore() {
    return LocalDateTime.ofEpochSecond(epochSecond, 0, before);
  }

  public LocalDateTime getDateTimeAfter() {
    return LocalDateTime.ofEpochSecond(epochSecond, 0, after);
  }

  public ZoneOffset getOffsetBefore() { return before; }

  public ZoneOffset getOffsetAfter() { return after; }

  public Duration getDuration() {
    return Duration.ofSeconds(after.getTotalSeconds() - before.getTotalSeconds());
  }

  public boolean isGap() { return after.getTotalSeconds() > before.getTotalSeconds(); }

  public boolean isOverlap() { return after.getTotalSeconds() < before.getTotalSeconds(); }

  public boolean isValidOffset(ZoneOffset offset) {
    return !isGap() && (before.equals(offset) || after.equals(offset));
  }

  public int compareTo(ZoneOffsetTransition other) {
    return Long.compare(epochSecond, other.epochSecond);
  }

  public boolean equals(Object other) {
    return other instanceof ZoneOffsetTransition that && epochSecond == that.epochSecond &&
        before.equals(that.before) && after.equals(that.after);
  }

  public int hashCode() {
    return getDateTimeBefore().hashCode() ^ before.hashCode() ^
        Integer.rotateLeft(after.hashCode(), 16);
  }

  public String toString() {
    return "Transition[" + (isGap() ? "Gap" : "Overlap") + " at " + getDateTimeBefore() + before +
        " to " + after + "]";
  }
}
