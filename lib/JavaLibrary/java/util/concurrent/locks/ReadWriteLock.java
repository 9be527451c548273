package java.util.concurrent.locks;

/** A shared lock for readers and an exclusive one for writers. */
public interface ReadWriteLock {
  Lock readLock();

  Lock writeLock();
}
