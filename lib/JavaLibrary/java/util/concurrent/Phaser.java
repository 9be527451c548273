package java.util.concurrent;

import mincc.Atomic;
import mincc.Threads;
import mincc.concurrent.Backoff;
import mincc.concurrent.BroadcastQueue;
import mincc.concurrent.Parking;

/**
 * A reusable barrier whose parties can change. A phaser with parties is one party of its parent,
 * and the root of such a tree has the phase and the waiting threads.
 */
public class Phaser {
  private static final int MAX_PARTIES = 0xffff;
  private static final long ONE_PARTY = 1 << 16, TERMINATED = Long.MIN_VALUE;
  /** The counts of a phaser without parties. Zero would mean that the phase is advancing. */
  private static final int NO_PARTIES = MAX_PARTIES;

  private final Phaser parent, root;
  /** From the top: 32 bits of phase, 16 of registered parties, and 16 of unarrived parties. */
  private volatile long state;
  /** A child uses only its monitor, which guards the registration with the parent. */
  private final BroadcastQueue waiters = new BroadcastQueue() {
    protected boolean isReady(int phase) { return getPhase() != phase; }

    protected boolean shouldPause() { return getParties(state) <= Backoff.getProcessorCount(); }
  };

  public Phaser() { this(null, 0); }

  public Phaser(int parties) { this(null, parties); }

  public Phaser(Phaser parent) { this(parent, 0); }

  public Phaser(Phaser parent, int parties) {
    if (parties < 0 || parties > MAX_PARTIES)
      throw new IllegalArgumentException("Illegal number of parties");
    this.parent = parent;
    root = parent == null ? this : parent.root;
    state = makeState(parent == null || parties == 0 ? 0 : parent.addParties(1), parties);
  }

  /** Returns the state at the start of {@code phase}. */
  private static long makeState(int phase, int parties) {
    return (long)phase << 32 | (parties == 0 ? NO_PARTIES : parties * (ONE_PARTY + 1));
  }

  private static int getPhase(long state) { return (int)(state >> 32); }

  private static int getParties(long state) { return (int)state >>> 16; }

  private static int getUnarrived(long state) {
    return (int)state == NO_PARTIES ? 0 : (int)state & MAX_PARTIES;
  }

  /** A child adopts the phase of the root only here. */
  private long getCurrentState() {
    long seen = state;
    for (int phase; parent != null && (phase = getPhase()) != getPhase(seen); seen = state)
      Atomic.compareAndSet(state, seen,
                           phase < 0 ? (long)phase << 32 | seen & 0xffffffffL
                                     : makeState(phase, getParties(seen)));
    return seen;
  }

  public int register() { return addParties(1); }

  public int bulkRegister(int parties) {
    if (parties < 0)
      throw new IllegalArgumentException();
    return parties == 0 ? getPhase() : addParties(parties);
  }

  private int addParties(int count) {
    while (true) {
      long seen = getCurrentState();
      int phase = getPhase(seen);
      if (count > MAX_PARTIES - getParties(seen))
        throw new IllegalStateException("Attempt to register more than " + MAX_PARTIES +
                                        " parties for " + describe(seen));
      if (phase < 0)
        return phase;
      if ((int)seen != NO_PARTIES) {
        if (getUnarrived(seen) == 0)
          waitForAdvance(phase);
        else if (Atomic.compareAndSet(state, seen, seen + count * (ONE_PARTY + 1)))
          return phase;
      } else if (parent == null) {
        if (Atomic.compareAndSet(state, seen, makeState(phase, count)))
          return phase;
      } else {
        synchronized (waiters) {
          if (state == seen)
            return registerWithParent(count);
        }
      }
    }
  }

  private int registerWithParent(int parties) {
    int phase = parent.addParties(1);
    if (phase >= 0)
      state = makeState(phase, parties);
    return phase;
  }

  public int arrive() { return recordArrival(false, false); }

  public int arriveAndDeregister() { return recordArrival(true, false); }

  public int arriveAndAwaitAdvance() { return recordArrival(false, true); }

  /** Returns the next phase if it {@code waits}, and otherwise the phase of the arrival. */
  private int recordArrival(boolean deregisters, boolean waits) {
    long seen, next;
    do {
      seen = getCurrentState();
      if (seen < 0)
        return getPhase(seen);
      if (getUnarrived(seen) == 0)
        throw new IllegalStateException("Attempted arrival of unregistered party for " +
                                        describe(seen));
      next = seen - (deregisters ? ONE_PARTY + 1 : 1);
      if (parent != null && (int)next == 0)
        next |= NO_PARTIES;
    } while (!Atomic.compareAndSet(state, seen, next));
    int phase = getPhase(seen);
    if (getUnarrived(next) != 0)
      return waits ? waitForAdvance(phase) : phase;
    if (parent != null)
      return parent.recordArrival(getParties(next) == 0, waits);
    int nextPhase = advance(next);
    return waits ? nextPhase : phase;
  }

  /** Ends the phase of the root, all of whose parties have arrived. */
  private int advance(long arrived) {
    int parties = getParties(arrived), nextPhase = getPhase(arrived) + 1 & Integer.MAX_VALUE;
    long next = onAdvance(getPhase(arrived), parties)
                    ? TERMINATED | (long)nextPhase << 32 | parties * ONE_PARTY
                    : makeState(nextPhase, parties);
    if (!Atomic.compareAndSet(state, arrived, next))
      return getPhase();
    waiters.wakeAll();
    return nextPhase;
  }

  protected boolean onAdvance(int phase, int registeredParties) { return registeredParties == 0; }

  public int awaitAdvance(int phase) { return phase < 0 ? phase : waitForAdvance(phase); }

  private int waitForAdvance(int phase) {
    root.waiters.waitUntilReady(phase, 0, Threads.NO_TIMEOUT);
    return getPhase();
  }

  public int awaitAdvanceInterruptibly(int phase) throws InterruptedException {
    if (phase < 0)
      return phase;
    root.waiters.waitInterruptibly(phase, Threads.NO_TIMEOUT);
    return getPhase();
  }

  public int awaitAdvanceInterruptibly(int phase, long timeout, TimeUnit unit)
      throws InterruptedException, TimeoutException {
    long nanoseconds = Parking.toTimeout(timeout, unit);
    if (phase < 0)
      return phase;
    if (!root.waiters.waitInterruptibly(phase, nanoseconds))
      throw new TimeoutException();
    return getPhase();
  }

  public void forceTermination() {
    for (long seen; (seen = root.state) >= 0;)
      Atomic.compareAndSet(root.state, seen, seen | TERMINATED);
    root.waiters.wakeAll();
  }

  public final int getPhase() { return getPhase(root.state); }

  public int getRegisteredParties() { return getParties(state); }

  public int getArrivedParties() { return getArrived(getCurrentState()); }

  private static int getArrived(long state) { return getParties(state) - getUnarrived(state); }

  public int getUnarrivedParties() { return getUnarrived(getCurrentState()); }

  public Phaser getParent() { return parent; }

  public Phaser getRoot() { return root; }

  public boolean isTerminated() { return root.state < 0; }

  public String toString() { return describe(getCurrentState()); }

  private String describe(long state) {
    return super.toString() + "[phase = " + getPhase(state) + " parties = " + getParties(state) +
        " arrived = " + getArrived(state) + "]";
  }
}
