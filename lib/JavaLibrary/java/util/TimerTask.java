package java.util;

import mincc.Atomic;

/** An action that a Timer runs once or repeatedly. */
public abstract class TimerTask implements Runnable {
  private static final int NEW = 0, SCHEDULED = 1, FINISHED = 2;

  private volatile int state;
  /** In milliseconds since the epoch. Only the timer changes it, while the task is not queued. */
  volatile long nextTime;
  /** Zero for a task that runs once. */
  long period;
  boolean hasFixedRate;

  protected TimerTask() {}

  public abstract void run();

  public boolean cancel() { return finish(); }

  public long scheduledExecutionTime() { return nextTime - period; }

  /** Returns false if the task has been scheduled or cancelled. */
  final boolean markScheduled() { return Atomic.compareAndSet(state, NEW, SCHEDULED); }

  final boolean isScheduled() { return state == SCHEDULED; }

  /** Returns true if the task was scheduled. */
  final boolean finish() { return Atomic.getAndSet(state, FINISHED) == SCHEDULED; }
}
