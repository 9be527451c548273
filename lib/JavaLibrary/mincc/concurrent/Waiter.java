package mincc.concurrent;

/** One wait of the thread that creates it, as a node of a {@link WaiterList}. */
public final class Waiter {
  public final Thread thread = Thread.currentThread();
  /** The operands of Synchronizer.tryAcquire. */
  public final long argument;
  public final boolean isShared;
  /** Set by the first of a signal and a cancellation, in a condition or a BroadcastQueue. */
  public volatile boolean isClaimed;
  Waiter next, previous;

  public Waiter(long argument, boolean isShared) {
    this.argument = argument;
    this.isShared = isShared;
  }
}
