package java.util.concurrent;

/** An object that becomes available after a delay. */
public interface Delayed extends Comparable<Delayed> {
  long getDelay(TimeUnit unit);
}
