package java.util.concurrent.atomic;

/** A reference and a mark, which change together atomically. */
public class AtomicMarkableReference<V> {
  private final AtomicStampedReference<V> pair;

  public AtomicMarkableReference(V reference, boolean mark) {
    pair = new AtomicStampedReference<>(reference, toStamp(mark));
  }

  public V getReference() { return pair.getReference(); }

  public boolean isMarked() { return pair.getStamp() != 0; }

  public V get(boolean[] markHolder) {
    AtomicStampedReference.Pair<V> seen = pair.current;
    markHolder[0] = seen.stamp != 0;
    return seen.reference;
  }

  public void set(V replacement, boolean newMark) { pair.set(replacement, toStamp(newMark)); }

  public boolean compareAndSet(V expected, V replacement, boolean expectedMark, boolean newMark) {
    return pair.compareAndSet(expected, replacement, toStamp(expectedMark), toStamp(newMark));
  }

  public boolean weakCompareAndSet(V expected, V replacement, boolean expectedMark,
                                   boolean newMark) {
    return compareAndSet(expected, replacement, expectedMark, newMark);
  }

  public boolean attemptMark(V expected, boolean newMark) {
    return pair.attemptStamp(expected, toStamp(newMark));
  }

  private static int toStamp(boolean mark) { return mark ? 1 : 0; }
}
