package java.util.concurrent;

/** A delayed task that is completed by running it. */
public interface RunnableScheduledFuture<V> extends RunnableFuture<V>, ScheduledFuture<V> {
  boolean isPeriodic();
}
