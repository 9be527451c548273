package java.lang.ref;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import mincc.Atomic;
import mincc.BackgroundWork;
import mincc.Internal;
import mincc.Requires;
import mincc.ThreadLifecycle;
import mincc.Threads;

/**
 * Runs an action after an object has become unreachable, on a daemon thread. In a program without
 * threads, pending actions run in {@code register} and as {@link BackgroundWork} instead.
 */
public final class Cleaner {
  /** An object's registered action, which runs at most once. */
  public interface Cleanable {
    void clean();
  }

  /** The actions that have not run. Its monitor guards their list. */
  private static final class Registry extends ReferenceQueue<Object> {
    private final Registration sentinel = new Registration(null, null, this);

    synchronized Registration add(Object referent, Runnable action) {
      Registration added = new Registration(referent, action, this);
      added.previous = sentinel;
      added.next = sentinel.next;
      added.next.previous = sentinel.next = added;
      return added;
    }

    /** Returns the action, or null if an earlier call has taken it. */
    synchronized Runnable takeAction(Registration removed) {
      Runnable action = removed.action;
      removed.action = null;
      removed.previous.next = removed.next;
      removed.next.previous = removed.previous;
      removed.previous = removed.next = removed;
      return action;
    }

    synchronized boolean isEmpty() { return sentinel.next == sentinel; }

    void runPendingActions() {
      for (Reference<?> reference; (reference = poll()) != null;)
        runAction(reference);
    }

    /** The timeout lets it end after the program has run the last action itself. */
    void runUntilEmpty() {
      while (!isEmpty()) {
        try {
          if (remove(60_000) instanceof Registration registration)
            runAction(registration);
        } catch (InterruptedException ignored) {
          // An interrupt does not stop a cleaner.
        }
      }
    }

    private static void runAction(Reference<?> registration) {
      try {
        ((Registration)registration).clean();
      } catch (Throwable ignored) {
        // The specification requires a Cleaner to ignore the exceptions of its actions.
      }
    }
  }

  /** A node of a circular list, which keeps the registrations reachable until they have run. */
  private static final class Registration extends PhantomReference<Object> implements Cleanable {
    private final Registry registry;
    private Runnable action;
    private Registration previous = this;
    private Registration next = this;

    Registration(Object referent, Runnable action, Registry registry) {
      super(referent, registry);
      this.registry = registry;
      this.action = action;
    }

    public void clean() {
      Runnable pending = registry.takeAction(this);
      if (pending == null)
        return;
      super.clear();
      pending.run();
    }

    @Override
    public void clear() {
      throw new UnsupportedOperationException("clear");
    }

    @Override
    public boolean enqueue() {
      throw new UnsupportedOperationException("enqueue");
    }
  }

  /** Without threads, all cleaners share its registry. */
  private static Cleaner common;
  private static int startedCount;

  private final Registry registry;

  private Cleaner(Registry registry) { this.registry = registry; }

  public static Cleaner create() {
    return Threads.areEnabled() ? startNumbered() : new Cleaner(getCommon().registry);
  }

  public static Cleaner create(ThreadFactory factory) {
    Objects.requireNonNull(factory, "threadFactory");
    Cleaner cleaner = createForThread();
    Thread thread = factory.newThread(cleaner.registry::runUntilEmpty);
    thread.setDaemon(true);
    thread.start();
    return cleaner;
  }

  /** Returns the cleaner that the library's classes share. */
  @Internal
  public static synchronized Cleaner getCommon() {
    if (common == null && Threads.areEnabled()) {
      common = start("Common-Cleaner");
    } else if (common == null) {
      common = new Cleaner(new Registry());
      BackgroundWork.task = common.registry::runPendingActions;
    }
    return common;
  }

  public Cleanable register(Object referent, Runnable action) {
    Objects.requireNonNull(referent, "obj");
    Objects.requireNonNull(action, "action");
    BackgroundWork.run();
    Cleanable registration = registry.add(referent, action);
    Reference.reachabilityFence(referent);
    Reference.reachabilityFence(this);
    return registration;
  }

  /** The cleaner is registered with itself, so its registry is not empty while it is reachable. */
  private static Cleaner createForThread() {
    Cleaner cleaner = new Cleaner(new Registry());
    cleaner.register(cleaner, () -> {});
    return cleaner;
  }

  @Requires("threads")
  private static Cleaner startNumbered() {
    return start("Cleaner-" + Atomic.getAndAdd(startedCount, 1));
  }

  @Requires("threads")
  private static Cleaner start(String threadName) {
    Cleaner cleaner = createForThread();
    ThreadLifecycle.startSystemThread(threadName, cleaner.registry::runUntilEmpty);
    return cleaner;
  }
}
