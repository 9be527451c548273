package java.util;

/** Iterates over a copy of a set's elements, and removes from the set itself. */
final class SnapshotCursor<E> implements Iterator<E> {
  private final Iterator<E> snapshot;
  private final Set<E> set;
  private E lastReturned;
  private boolean removable;

  SnapshotCursor(List<E> snapshot, Set<E> set) {
    this.snapshot = snapshot.iterator();
    this.set = set;
  }

  public boolean hasNext() { return snapshot.hasNext(); }

  public E next() {
    lastReturned = snapshot.next();
    removable = true;
    return lastReturned;
  }

  public void remove() {
    if (!removable)
      throw new IllegalStateException();
    removable = false;
    set.remove(lastReturned);
  }
}
