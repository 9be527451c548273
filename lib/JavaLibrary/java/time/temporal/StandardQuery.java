package java.time.temporal;

/**
 * A query of TemporalQueries. Only the temporal object itself can answer one that has no {@code
 * derivation} from other fields and queries.
 */
record StandardQuery<R>(String name, TemporalQuery<R> derivation) implements TemporalQuery<R> {
  boolean isPrimary() { return derivation == null; }

  public R queryFrom(TemporalAccessor temporal) {
    return isPrimary() ? temporal.query(this) : derivation.queryFrom(temporal);
  }

  public String toString() { return name; }
}
