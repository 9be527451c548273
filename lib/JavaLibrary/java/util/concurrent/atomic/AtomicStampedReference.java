package java.util.concurrent.atomic;

import mincc.Atomic;

/** A reference and a stamp, which change together atomically. */
public class AtomicStampedReference<V> {
  static final class Pair<V> {
    final V reference;
    final int stamp;

    Pair(V reference, int stamp) {
      this.reference = reference;
      this.stamp = stamp;
    }
  }

  volatile Pair<V> current;

  public AtomicStampedReference(V reference, int stamp) {
    Atomic.setRelease(current, new Pair<>(reference, stamp));
  }

  public V getReference() { return current.reference; }

  public int getStamp() { return current.stamp; }

  public V get(int[] stampHolder) {
    Pair<V> seen = current;
    stampHolder[0] = seen.stamp;
    return seen.reference;
  }

  public void set(V replacement, int newStamp) { current = new Pair<>(replacement, newStamp); }

  public boolean compareAndSet(V expected, V replacement, int expectedStamp, int newStamp) {
    for (Pair<V> seen; (seen = current).reference == expected && seen.stamp == expectedStamp;)
      if (tryReplace(seen, replacement, newStamp))
        return true;
    return false;
  }

  public boolean weakCompareAndSet(V expected, V replacement, int expectedStamp, int newStamp) {
    return compareAndSet(expected, replacement, expectedStamp, newStamp);
  }

  public boolean attemptStamp(V expected, int newStamp) {
    Pair<V> seen = current;
    return seen.reference == expected && tryReplace(seen, expected, newStamp);
  }

  private boolean tryReplace(Pair<V> seen, V reference, int stamp) {
    return (seen.reference == reference && seen.stamp == stamp) ||
        Atomic.compareAndSet(current, seen, new Pair<>(reference, stamp));
  }
}
