// Thread, its groups and builders, uncaught exceptions, thread-local and scoped values, and traces.
// RUN: %run-configurations %s %S/../Inputs/Show.java

import java.lang.ref.*;
import java.time.Duration;
import java.util.*;

public class ThreadApi {
  static void runAndJoin(Thread thread) throws InterruptedException {
    thread.start();
    thread.join();
  }

  static void waitForState(Thread thread, Thread.State state) {
    while (thread.getState() != state)
      Thread.yield();
  }

  static void showFailure(Runnable action) {
    Show.outcome(() -> {
      action.run();
      return "no exception";
    });
  }

  static String describe(Thread thread) {
    return thread.toString().replace("#" + thread.threadId(), "#");
  }

  /** Omits the JDK's private and hidden methods. */
  static List<String> listMethods(StackTraceElement[] trace) {
    var methods = new LinkedHashSet<String>();
    for (StackTraceElement frame : trace)
      if (!frame.toString().matches(".*(sleepNanos|runWith|\\$\\$Lambda).*"))
        methods.add(frame.getClassName() + "." + frame.getMethodName());
    return new ArrayList<>(methods);
  }

  static void sleepUntilInterrupted() {
    try {
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException interrupted) {
      Show.values(interrupted, listMethods(interrupted.getStackTrace()));
    }
  }

  static void testLifecycle() throws InterruptedException {
    Thread sleeper = new Thread(ThreadApi::sleepUntilInterrupted);
    Show.values(describe(sleeper), sleeper.getState(), sleeper.getStackTrace().length);
    Show.outcome(() -> sleeper.join(Duration.ZERO));
    sleeper.start();
    waitForState(sleeper, Thread.State.TIMED_WAITING);
    Show.values(Thread.activeCount(), sleeper.join(Duration.ofMillis(1)));
    Show.values(listMethods(sleeper.getStackTrace()));
    Show.values(listMethods(Thread.getAllStackTraces().get(sleeper)));
    showFailure(sleeper::start);
    showFailure(() -> sleeper.setDaemon(true));
    sleeper.interrupt();
    sleeper.join();
    Show.values(describe(sleeper), sleeper.getState(), sleeper.getUncaughtExceptionHandler(),
                sleeper.getStackTrace().length, Thread.activeCount());
  }

  static volatile boolean isReleased;

  static void spinAndLock() {
    while (!isReleased) {
    }
    synchronized (ThreadApi.class) { isReleased = false; }
  }

  static void testTraces() throws InterruptedException {
    Thread thread = new Thread(ThreadApi::spinAndLock);
    synchronized (ThreadApi.class) {
      thread.start();
      while (!listMethods(thread.getStackTrace()).contains("ThreadApi.spinAndLock"))
        Thread.yield();
      isReleased = true;
      waitForState(thread, Thread.State.BLOCKED);
      Show.values(listMethods(thread.getStackTrace()));
    }
    thread.join();
  }

  static class Broken {
    static int value = Integer.parseInt("x");
  }

  static void testGroups() throws InterruptedException {
    ThreadGroup outer = new ThreadGroup("outer") {
      @Override
      public void uncaughtException(Thread thread, Throwable thrown) {
        Show.values(thread.getName(), thrown.getClass(), activeCount());
      }
    };
    ThreadGroup inner = new ThreadGroup(outer, "inner");
    outer.setMaxPriority(3);
    Show.values(inner, outer.getParent(), outer.getParent().getParent(), outer.activeGroupCount(),
                outer.parentOf(inner), inner.parentOf(outer));
    Thread sleeper = new Thread(inner, ThreadApi::sleepUntilInterrupted, "sleeper");
    sleeper.setPriority(9);
    sleeper.start();
    waitForState(sleeper, Thread.State.TIMED_WAITING);
    Thread[] found = new Thread[2];
    Show.values(outer.enumerate(found, false), outer.enumerate(found), describe(found[0]));
    outer.interrupt();
    sleeper.join();
    runAndJoin(new Thread(inner, () -> Broken.value++, "initializer"));
    try {
      Broken.value++;
    } catch (NoClassDefFoundError error) {
      Show.values(error.getCause().getMessage());
    }
  }

  static void testBuilders() throws InterruptedException {
    var builder = Thread.ofPlatform().name("worker-", 7).daemon().priority(2);
    var factory = builder.factory();
    Runnable idle = () -> {};
    for (Thread thread :
         List.of(builder.unstarted(idle), builder.unstarted(idle), factory.newThread(idle)))
      Show.values(describe(thread), thread.isDaemon());
    showFailure(() -> builder.name("x", -1));
    showFailure(() -> builder.priority(11));
    showFailure(() -> builder.stackSize(-1));
    Thread virtual = Thread.ofVirtual()
                         .name("virtual")
                         .uncaughtExceptionHandler(
                             (thread, thrown) -> Show.values(thread.getThreadGroup(), thrown))
                         .unstarted(
                             () -> { throw new Error("" + Thread.currentThread().isVirtual()); });
    virtual.run();
    showFailure(() -> virtual.setDaemon(false));
    Show.values(describe(virtual), virtual.isDaemon());
    runAndJoin(virtual);
    showFailure(virtual ::start);
    Thread.startVirtualThread(() -> Show.values("[" + Thread.currentThread().getName() + "]"))
        .join();
  }

  static void testThreadLocals() throws InterruptedException {
    ThreadLocal<String> local = ThreadLocal.withInitial(() -> "initial");
    var inherited = new InheritableThreadLocal<String>() {
      @Override
      protected String childValue(String parentValue) {
        return parentValue + "'s child";
      }
    };
    local.set(null);
    inherited.set("main");
    Runnable show = () -> Show.values(local.get(), inherited.get());
    runAndJoin(new Thread(show));
    runAndJoin(new Thread(null, show, "", 0, false));
    show.run();
    local.remove();
    inherited.remove();
    runAndJoin(new Thread(show));
    show.run();

    var variables = new ArrayList<ThreadLocal<Integer>>();
    for (int i = 0; i < 1000; i++) {
      variables.add(new ThreadLocal<>());
      variables.get(i).set(i);
    }
    Show.values(variables.stream().mapToInt(ThreadLocal::get).sum());
  }

  static WeakReference<Object> setNewValue(ThreadLocal<Object> variable) {
    variable.set(new Object());
    return new WeakReference<>(variable.get());
  }

  static void testValueLifetimes() throws InterruptedException {
    var values = new ArrayList<WeakReference<Object>>();
    var variable = new ThreadLocal<Object>();
    Thread thread = new Thread(() -> values.add(setNewValue(variable)));
    runAndJoin(thread);
    values.add(setNewValue(new ThreadLocal<>()));
    while (!values.get(0).refersTo(null) || !values.get(1).refersTo(null)) {
      System.gc();
      for (int i = 0; i < 1000; i++)
        setNewValue(new ThreadLocal<>());
    }
    Show.values(thread.getState(), variable.get());
  }

  static void testScopedValues() throws Exception {
    ScopedValue<String> user = ScopedValue.newInstance(), role = ScopedValue.newInstance();
    var carrier = ScopedValue.where(user, "a").where(role, "b");
    Show.values(carrier.call(() -> {
      showFailure(() -> ScopedValue.where(user, "c").run(() -> {
        throw new IllegalStateException(user.get() + role.get());
      }));
      runAndJoin(new Thread(() -> Show.values(user.isBound())));
      return user.get();
    }));
    Show.values(user.orElse("unbound"), carrier.get(role));
    Show.outcome(user::get);
    Show.outcome(() -> user.orElse(null));
    Show.outcome(() -> ScopedValue.where(user, "a").get(role));
  }

  public static void main(String[] arguments) throws Exception {
    testLifecycle();
    testTraces();
    testGroups();
    testBuilders();
    testValueLifetimes();
    testThreadLocals();
    testScopedValues();
    Thread main = Thread.currentThread();
    new Thread(() -> Show.outcome(() -> {
      main.join();
      return main.getState();
    })).start();
  }
}
