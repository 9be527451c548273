package java.lang;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import mincc.Atomic;
import mincc.Machine;

/** The settings that both kinds of Thread.Builder have. {@code B} is the subclass. */
abstract class ThreadBuilder<B> {
  static final class Platform extends ThreadBuilder<Platform> implements Thread.Builder.OfPlatform {
    private ThreadGroup group;
    /** Null, like a priority of zero, keeps the value that the thread inherits. */
    private Boolean isDaemon;
    private int priority;
    private long stackSize;

    public Platform group(ThreadGroup group) {
      this.group = Objects.requireNonNull(group);
      return this;
    }

    public Platform daemon(boolean isDaemon) {
      this.isDaemon = isDaemon;
      return this;
    }

    public Platform priority(int priority) {
      this.priority = Thread.checkPriority(priority);
      return this;
    }

    public Platform stackSize(long stackSize) {
      if (stackSize < 0)
        throw new IllegalArgumentException();
      this.stackSize = stackSize;
      return this;
    }

    @Override
    Thread createThread(Runnable task, String name, boolean inheritsThreadLocals) {
      Thread thread = new Thread(group, task, name != null ? name : Thread.generateName(),
                                 stackSize, inheritsThreadLocals);
      if (isDaemon != null)
        thread.setDaemon(isDaemon);
      if (priority != 0)
        thread.setPriority(priority);
      return thread;
    }
  }

  static final class Virtual extends ThreadBuilder<Virtual> implements Thread.Builder.OfVirtual {
    @Override
    Thread createThread(Runnable task, String name, boolean inheritsThreadLocals) {
      return new VirtualThread(task, name != null ? name : "", inheritsThreadLocals);
    }
  }

  private String name;
  private boolean isNumbered;
  private volatile long nextNumber;
  private boolean inheritsThreadLocals = true;
  private Thread.UncaughtExceptionHandler handler;

  /** {@code name} is null if none was set. */
  abstract Thread createThread(Runnable task, String name, boolean inheritsThreadLocals);

  public B name(String name) {
    this.name = Objects.requireNonNull(name);
    isNumbered = false;
    return (B)this;
  }

  public B name(String prefix, long start) {
    Objects.requireNonNull(prefix);
    if (start < 0)
      throw new IllegalArgumentException("'start' is negative");
    name = prefix;
    isNumbered = true;
    nextNumber = start;
    return (B)this;
  }

  public B inheritInheritableThreadLocals(boolean inherits) {
    inheritsThreadLocals = inherits;
    return (B)this;
  }

  public B uncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) {
    this.handler = Objects.requireNonNull(handler);
    return (B)this;
  }

  /** It is thread-safe, for the sake of a factory. */
  public Thread unstarted(Runnable task) {
    Objects.requireNonNull(task);
    String fullName = isNumbered ? name + Atomic.getAndAdd(nextNumber, 1L) : name;
    Thread thread = createThread(task, fullName, inheritsThreadLocals);
    if (handler != null)
      thread.setUncaughtExceptionHandler(handler);
    return thread;
  }

  public Thread start(Runnable task) {
    Thread thread = unstarted(task);
    thread.start();
    return thread;
  }

  public ThreadFactory factory() {
    ThreadBuilder<?> snapshot = (ThreadBuilder<?>)Machine.copy(this);
    return snapshot::unstarted;
  }
}
