package java.util.concurrent;

/** The result of a delayed task. */
public interface ScheduledFuture<V> extends Delayed, Future<V> {}
