package mincc.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.function.Predicate;
import mincc.Atomic;

/** A doubly linked queue of waiters. Its user guards it with a lock, except to read the first. */
public class WaiterList {
  private volatile Waiter first;
  private Waiter last;

  public final Waiter getFirst() { return first; }

  public final void add(Waiter added) {
    added.previous = last;
    if (last == null)
      first = added;
    else
      last.next = added;
    last = added;
  }

  /** Does nothing if {@code removed} is in no list. */
  public final void remove(Waiter removed) {
    if (removed.previous != null)
      removed.previous.next = removed.next;
    else if (removed == first)
      Atomic.setRelease(first, removed.next);
    else
      return;
    if (removed.next == null)
      last = removed.previous;
    else
      removed.next.previous = removed.previous;
    removed.next = removed.previous = null;
  }

  /** Empties the list, and returns its first waiter, which stays linked to the others. */
  final Waiter removeAll() {
    Waiter removed = first;
    first = last = null;
    return removed;
  }

  /** Returns the threads of the waiters that {@code filter} accepts. */
  public final synchronized Collection<Thread> listThreads(Predicate<Waiter> filter) {
    ArrayList<Thread> threads = new ArrayList<>();
    for (Waiter waiter = first; waiter != null; waiter = waiter.next)
      if (filter.test(waiter))
        threads.add(waiter.thread);
    return threads;
  }

  /** Counts the waiters of {@code thread}, or all of them if that is null. */
  final synchronized int countWaiters(Thread thread) {
    int count = 0;
    for (Waiter waiter = first; waiter != null; waiter = waiter.next)
      if (thread == null || waiter.thread == thread)
        count++;
    return count;
  }
}
