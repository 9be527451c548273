package java.lang;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import mincc.Atomic;
import mincc.BackgroundWork;
import mincc.Console;
import mincc.Enables;
import mincc.Internal;
import mincc.OutOfLine;
import mincc.LiveThreads;
import mincc.Requires;
import mincc.Support;
import mincc.ThreadLifecycle;
import mincc.Threads;
import mincc.Types;

/** A thread of the operating system. {@link ThreadLifecycle} starts and ends it. */
public class Thread implements Runnable {
  public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

  @FunctionalInterface
  public interface UncaughtExceptionHandler {
    void uncaughtException(Thread thread, Throwable thrown);
  }

  public sealed interface Builder permits Builder.OfPlatform, Builder.OfVirtual {
    Builder name(String name);
    Builder name(String prefix, long start);
    Builder inheritInheritableThreadLocals(boolean inherits);
    Builder uncaughtExceptionHandler(UncaughtExceptionHandler handler);
    Thread unstarted(Runnable task);
    Thread start(Runnable task);
    ThreadFactory factory();

    sealed interface OfPlatform extends Builder permits ThreadBuilder.Platform {
      OfPlatform name(String name);
      OfPlatform name(String prefix, long start);
      OfPlatform inheritInheritableThreadLocals(boolean inherits);
      OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler);
      OfPlatform group(ThreadGroup group);
      OfPlatform daemon(boolean isDaemon);
      default OfPlatform daemon() { return daemon(true); }
      OfPlatform priority(int priority);
      OfPlatform stackSize(long stackSize);
    }

    sealed interface OfVirtual extends Builder permits ThreadBuilder.Virtual {
      OfVirtual name(String name);
      OfVirtual name(String prefix, long start);
      OfVirtual inheritInheritableThreadLocals(boolean inherits);
      OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler);
    }
  }

  public static final int MIN_PRIORITY = 1;
  public static final int NORM_PRIORITY = 5;
  public static final int MAX_PRIORITY = 10;

  /** The identifier of the JDK's main thread. */
  private static final long MAIN_ID = 3;

  private static Thread mainThread;
  private static volatile UncaughtExceptionHandler defaultHandler;
  private static volatile long createdCount;
  private static int unnamedCount;

  /** See {@link Threads}. */
  @Internal public final int[] events = new int[Threads.EVENTS_LENGTH];
  @Internal public volatile Object parkBlocker;
  /** The queue of fork/join tasks, if the thread has one. */
  @Internal public Object workQueue;
  /** The state of ThreadLocalRandom, or zero before its first use. */
  @Internal public long randomState;
  /** One of the read locks that the thread holds, and the number of those holds. */
  @Internal public Object heldReadLock;
  @Internal public int readHoldCount;
  /** The links of {@link LiveThreads}. */
  @Internal public Thread nextAlive, previousAlive;
  /** Null until the thread has a value of a ThreadLocal. */
  ThreadLocalTable localValues;
  ScopedValue.Bindings scopedBindings;

  private final long id;
  private final long stackSize;
  /** Null stands for the main group, which is created on demand. */
  private final ThreadGroup group;
  private Runnable task;
  private volatile String name;
  private volatile int priority = NORM_PRIORITY;
  private volatile boolean isDaemon;
  private volatile boolean isTerminated;
  private volatile UncaughtExceptionHandler handler;
  private volatile ClassLoader contextClassLoader;
  private volatile boolean hasOwnClassLoader;
  /** The result of Threads.attach while the thread runs, and otherwise zero. */
  private volatile long nativeHandle;

  private Thread(long id) {
    this.id = id;
    stackSize = 0;
    group = null;
    name = "main";
    events[Threads.STATUS] = Threads.RUNNABLE;
  }

  public Thread() { this(null, null, generateName(), 0, true); }

  public Thread(Runnable task) { this(null, task, generateName(), 0, true); }

  public Thread(ThreadGroup group, Runnable task) { this(group, task, generateName(), 0, true); }

  public Thread(String name) { this(null, null, name, 0, true); }

  public Thread(ThreadGroup group, String name) { this(group, null, name, 0, true); }

  public Thread(Runnable task, String name) { this(null, task, name, 0, true); }

  public Thread(ThreadGroup group, Runnable task, String name) { this(group, task, name, 0, true); }

  public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
    this(group, task, name, stackSize, true);
  }

  public Thread(ThreadGroup group, Runnable task, String name, long stackSize,
                boolean inheritsThreadLocals) {
    if (name == null)
      throw new NullPointerException("'name' is null");
    Thread parent = currentThread();
    id = MAIN_ID + 1 + Atomic.getAndAdd(createdCount, 1L);
    this.group = group != null ? group : parent.getThreadGroup();
    this.task = task;
    this.name = name;
    this.stackSize = stackSize;
    isDaemon = parent.isDaemon || isVirtual();
    if (!isVirtual())
      priority = Math.min(parent.priority, this.group.getMaxPriority());
    if (inheritsThreadLocals) {
      localValues = ThreadLocalTable.inherit(parent.localValues);
      hasOwnClassLoader = parent.hasOwnClassLoader;
      contextClassLoader = parent.contextClassLoader;
    }
  }

  static String generateName() { return "Thread-" + Atomic.getAndAdd(unnamedCount, 1); }

  public static Builder.OfPlatform ofPlatform() { return new ThreadBuilder.Platform(); }

  public static Builder.OfVirtual ofVirtual() { return new ThreadBuilder.Virtual(); }

  public static Thread startVirtualThread(Runnable task) {
    Thread thread = new VirtualThread(Objects.requireNonNull(task), "", true);
    thread.start();
    return thread;
  }

  public static Thread currentThread() {
    Thread current = Threads.getCurrent();
    return current != null ? current : getMainThread();
  }

  @OutOfLine
  private static Thread getMainThread() {
    if (mainThread == null) {
      mainThread = new Thread(MAIN_ID);
      attachMainThread();
    }
    return mainThread;
  }

  @Requires("threads")
  private static void attachMainThread() {
    mainThread.$attach();
    LiveThreads.add(mainThread);
  }

  @Enables("thread-names")
  public void start() {
    ThreadLifecycle.start(this, stackSize);
  }

  @Override
  public void run() {
    if (task != null)
      task.run();
  }

  /** Makes this the current thread of the calling native thread. */
  @Internal
  public final void $attach() {
    nativeHandle = Threads.attach(this, events, id);
    publishName();
  }

  /** Releases what the thread refers to, and wakes those that join it. */
  @Internal
  public final synchronized void $terminate() {
    task = null;
    handler = null;
    localValues = null;
    nativeHandle = 0;
    isTerminated = true;
    notifyAll();
  }

  public final void join() throws InterruptedException { join(0); }

  public final void join(long milliseconds) throws InterruptedException {
    ThreadLifecycle.join(this, Threads.toWaitTimeout(milliseconds, 0));
  }

  public final void join(long milliseconds, int nanoseconds) throws InterruptedException {
    ThreadLifecycle.join(this, Threads.toWaitTimeout(milliseconds, nanoseconds));
  }

  public final boolean join(Duration duration) throws InterruptedException {
    long timeout = toNanoseconds(duration);
    if (!isAlive() && !isTerminated)
      throw new IllegalThreadStateException("Thread not started");
    if (timeout > 0)
      ThreadLifecycle.join(this, timeout);
    return isTerminated;
  }

  public static void sleep(long milliseconds) throws InterruptedException {
    Threads.sleep(Threads.toNanoseconds(milliseconds, 0));
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    Threads.sleep(Threads.toNanoseconds(milliseconds, nanoseconds));
  }

  public static void sleep(Duration duration) throws InterruptedException {
    if (!duration.isNegative())
      Threads.sleep(toNanoseconds(duration));
  }

  /** Returns zero for a negative duration, and saturates. */
  private static long toNanoseconds(Duration duration) {
    if (duration.isNegative())
      return 0;
    long milliseconds = Math.min(duration.getSeconds(), Long.MAX_VALUE / 2000) * 1000;
    return Threads.toNanoseconds(milliseconds + duration.getNano() / 1_000_000,
                                 duration.getNano() % 1_000_000);
  }

  public static void onSpinWait() {
    BackgroundWork.run();
    Threads.pause();
  }

  public static void yield() {
    BackgroundWork.run();
    Threads.yieldProcessor();
  }

  public static boolean holdsLock(Object lock) { return Threads.isMonitorHeld(lock); }

  public void interrupt() {
    if (Threads.areEnabled())
      Threads.sendEvent(events, Threads.INTERRUPT);
    else
      events[Threads.BITS] |= Threads.INTERRUPT;
  }

  public boolean isInterrupted() { return hasInterruptEvent(); }

  public static boolean interrupted() {
    Thread current = currentThread();
    if (!current.hasInterruptEvent())
      return false;
    // No other thread clears the bit.
    Atomic.getAndAdd(current.events[Threads.BITS], -Threads.INTERRUPT);
    return true;
  }

  private boolean hasInterruptEvent() {
    return (Atomic.getVolatile(events[Threads.BITS]) & Threads.INTERRUPT) != 0;
  }

  public ClassLoader getContextClassLoader() {
    return hasOwnClassLoader ? contextClassLoader : ClassLoader.getSystemClassLoader();
  }

  public void setContextClassLoader(ClassLoader loader) {
    contextClassLoader = loader;
    hasOwnClassLoader = true;
  }

  public final String getName() { return name; }

  /** The monitor keeps the native thread from ending meanwhile. */
  @Enables("thread-names")
  public final synchronized void setName(String name) {
    if (name == null)
      throw new NullPointerException("name cannot be null");
    this.name = name;
    publishName();
    installUncaughtReporter();
  }

  /** Names the native thread. It repeats if setName has raced with the thread's start. */
  @Requires("threads")
  private void publishName() {
    for (String published = null; nativeHandle != 0 && published != name;)
      Threads.setNativeName(nativeHandle, published = name);
  }

  public final int getPriority() { return priority; }

  public final void setPriority(int priority) {
    checkPriority(priority);
    ThreadGroup group = getThreadGroup();
    if (group != null && !isVirtual())
      this.priority = Math.min(priority, group.getMaxPriority());
  }

  static int checkPriority(int priority) {
    if (priority < MIN_PRIORITY || priority > MAX_PRIORITY)
      throw new IllegalArgumentException();
    return priority;
  }

  public final long threadId() { return id; }

  @Deprecated
  public long getId() {
    return threadId();
  }

  public State getState() {
    int status = Atomic.getVolatile(events[Threads.STATUS]);
    return isTerminated ? State.TERMINATED : State.values()[status];
  }

  public final boolean isAlive() {
    return Atomic.getVolatile(events[Threads.STATUS]) != Threads.NEW && !isTerminated;
  }

  public final boolean isVirtual() { return this instanceof VirtualThread; }

  public final boolean isDaemon() { return isDaemon; }

  public final void setDaemon(boolean isDaemon) {
    if (isVirtual() && !isDaemon)
      throw new IllegalArgumentException("'false' not legal for virtual threads");
    if (isAlive())
      throw new IllegalThreadStateException();
    this.isDaemon = isDaemon;
  }

  public final ThreadGroup getThreadGroup() {
    return isTerminated ? null : group != null ? group : ThreadGroup.getMain();
  }

  public static int activeCount() { return currentThread().getThreadGroup().activeCount(); }

  public static int enumerate(Thread[] threads) {
    return currentThread().getThreadGroup().enumerate(threads);
  }

  @Deprecated
  public final void checkAccess() {}

  @Deprecated
  public final void stop() {
    throw new UnsupportedOperationException();
  }

  public StackTraceElement[] getStackTrace() {
    return this == currentThread() ? new Throwable().getStackTrace() : ThreadTraces.capture(this);
  }

  public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
    Map<Thread, StackTraceElement[]> traces = ThreadTraces.captureOthers();
    if (!currentThread().isVirtual())
      traces.put(currentThread(), new Throwable().getStackTrace());
    return traces;
  }

  public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }

  public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
    return defaultHandler;
  }

  public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
    defaultHandler = handler;
    installUncaughtReporter();
  }

  public UncaughtExceptionHandler getUncaughtExceptionHandler() {
    UncaughtExceptionHandler own = handler;
    return own != null && !isTerminated ? own : getThreadGroup();
  }

  public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
    this.handler = handler;
    installUncaughtReporter();
  }

  /** Has the main thread dispatch its uncaught exception as the others do. */
  private static void installUncaughtReporter() {
    Support.uncaughtReporter = thrown -> currentThread().$dispatchUncaught(thrown);
  }

  @Internal
  public final void $dispatchUncaught(Throwable thrown) {
    try {
      getUncaughtExceptionHandler().uncaughtException(this, thrown);
    } catch (Throwable failure) {
      new Console(Console.ERROR)
          .write("\nException: " + Types.getClassName(failure) +
                 " thrown from the UncaughtExceptionHandler in thread \"" + name + "\"\n");
    }
  }

  @Override
  protected Object clone() throws CloneNotSupportedException {
    throw new CloneNotSupportedException();
  }

  @Override
  public String toString() {
    ThreadGroup group = getThreadGroup();
    return "Thread[#" + id + "," + name + "," + priority + "," +
        (group == null ? "" : group.getName()) + "]";
  }
}
