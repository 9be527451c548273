package java.util.concurrent;

/** Creates threads. */
public interface ThreadFactory {
  Thread newThread(Runnable task);
}
