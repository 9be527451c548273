package java.util.concurrent.locks;

import mincc.Threads;
import mincc.concurrent.Parking;
import mincc.concurrent.Synchronizer;

/** A synchronizer that can have an exclusive owner, and so can have conditions. */
abstract class ExclusiveSynchronizer extends Synchronizer {
  ExclusiveSynchronizer(boolean isFair) { super(isFair); }

  abstract boolean isHeldExclusively();

  /** Returns the argument that releases, or acquires, all of the owner's holds. */
  abstract long getHolds();

  /** Returns false if the synchronizer is still held. */
  abstract boolean releaseHolds(long holds);

  /** Identifies the calling thread as an owner. A program without threads needs no Thread. */
  final Object getCaller() {
    Thread current = Parking.findCurrentThread();
    return Threads.areEnabled() ? current : this;
  }

  /** The inverse of getCaller. */
  final Thread toThread(Object owner) {
    return owner == this ? Thread.currentThread() : (Thread)owner;
  }

  final String describeOwner(Object owner) {
    return owner == null ? "[Unlocked]" : "[Locked by thread " + toThread(owner).getName() + "]";
  }

  static int addHolds(int holdCount, int addedCount) {
    if (holdCount + addedCount < 0)
      throw new Error("Maximum lock count exceeded");
    return holdCount + addedCount;
  }

  /** Checks that {@code condition} belongs to this synchronizer. */
  final ConditionQueue checkCondition(Condition condition) {
    if (condition == null)
      throw new NullPointerException();
    if (condition instanceof ConditionQueue queue && queue.lock == this)
      return queue;
    throw new IllegalArgumentException(condition instanceof ConditionQueue ? "Not owner"
                                                                           : "not owner");
  }
}
