package java.lang;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import mincc.Atomic;
import mincc.Enables;
import mincc.Internal;
import mincc.LiveThreads;
import mincc.Requires;
import mincc.Support;

/** A node in the tree of groups. It finds its threads among {@link LiveThreads}. */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
  private static ThreadGroup mainGroup, virtualGroup;

  private final ThreadGroup parent;
  private final String name;
  private volatile int maxPriority;
  private volatile boolean isDaemon;
  /** Null until there is one. The group's monitor guards it. */
  private ArrayList<WeakReference<ThreadGroup>> children;
  /** The size of {@code children} at which its cleared references are next removed. */
  private int pruningSize;

  private ThreadGroup() {
    parent = null;
    name = "system";
    maxPriority = Thread.MAX_PRIORITY;
  }

  public ThreadGroup(String name) { this(Thread.currentThread().getThreadGroup(), name); }

  public ThreadGroup(ThreadGroup parent, String name) {
    this.parent = parent;
    this.name = name;
    maxPriority = parent.maxPriority;
    isDaemon = parent.isDaemon;
    parent.addChild(this);
  }

  /** It needs no lock, because the first call precedes the creation of a second thread. */
  static ThreadGroup getMain() {
    if (mainGroup == null)
      mainGroup = new ThreadGroup(new ThreadGroup(), "main");
    return mainGroup;
  }

  /** Returns the root, which has the library's own threads. */
  @Internal
  public static ThreadGroup getSystem() {
    return getMain().parent;
  }

  static ThreadGroup getVirtual() {
    if (Atomic.getVolatile(virtualGroup) == null)
      synchronized (getSystem()) {
        if (virtualGroup == null)
          Atomic.setRelease(virtualGroup, new ThreadGroup(getSystem(), "VirtualThreads"));
      }
    return virtualGroup;
  }

  public final String getName() { return name; }

  public final ThreadGroup getParent() { return parent; }

  public final boolean parentOf(ThreadGroup group) {
    while (group != null && group != this)
      group = group.parent;
    return group != null;
  }

  public final int getMaxPriority() { return maxPriority; }

  public final void setMaxPriority(int priority) {
    if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY || this == virtualGroup)
      return;
    maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
    for (ThreadGroup child : listChildren())
      child.setMaxPriority(priority);
  }

  @Deprecated
  public final boolean isDaemon() {
    return isDaemon;
  }

  @Deprecated
  public final void setDaemon(boolean isDaemon) {
    this.isDaemon = isDaemon;
  }

  @Deprecated
  public boolean isDestroyed() {
    return false;
  }

  @Deprecated
  public final void destroy() {}

  @Deprecated
  public final void checkAccess() {}

  public int activeCount() { return listThreads(true).size(); }

  public int enumerate(Thread[] threads) { return enumerate(threads, true); }

  public int enumerate(Thread[] threads, boolean recurses) {
    return copyPrefix(listThreads(recurses), threads);
  }

  public int activeGroupCount() { return listDescendants().size(); }

  public int enumerate(ThreadGroup[] groups) { return enumerate(groups, true); }

  public int enumerate(ThreadGroup[] groups, boolean recurses) {
    return copyPrefix(recurses ? listDescendants() : listChildren(), groups);
  }

  public final void interrupt() {
    for (Thread thread : listThreads(true))
      thread.interrupt();
  }

  public void list() { printTree(""); }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    Thread.UncaughtExceptionHandler next =
        parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
    if (next != null)
      next.uncaughtException(thread, thrown);
    else
      Support.printUncaught("Exception in thread \"" + thread.getName() + "\" ", thrown);
  }

  @Override
  public String toString() {
    return getClass().getName() + "[name=" + name + ",maxpri=" + maxPriority + "]";
  }

  @Requires("subgroups")
  private synchronized void addChild(ThreadGroup child) {
    if (children == null)
      children = new ArrayList<>();
    if (children.size() == pruningSize) {
      children.removeIf(reference -> reference.refersTo(null));
      pruningSize = 2 * children.size() + 8;
    }
    children.add(new WeakReference<>(child));
  }

  @Enables("subgroups")
  private synchronized List<ThreadGroup> listChildren() {
    ArrayList<ThreadGroup> groups = new ArrayList<>();
    if (children != null)
      for (WeakReference<ThreadGroup> reference : children)
        if (reference.get() instanceof ThreadGroup child)
          groups.add(child);
    return groups;
  }

  /** Lists each group before its children. */
  private List<ThreadGroup> listDescendants() {
    ArrayList<ThreadGroup> groups = new ArrayList<>();
    for (ThreadGroup child : listChildren()) {
      groups.add(child);
      groups.addAll(child.listDescendants());
    }
    return groups;
  }

  private List<Thread> listThreads(boolean recurses) {
    ArrayList<Thread> threads = new ArrayList<>();
    for (Thread thread : LiveThreads.listPlatformThreads())
      if (recurses ? parentOf(thread.getThreadGroup()) : this == thread.getThreadGroup())
        threads.add(thread);
    return threads;
  }

  private static <T> int copyPrefix(List<T> elements, T[] destination) {
    int count = Math.min(elements.size(), destination.length);
    for (int i = 0; i < count; i++)
      destination[i] = elements.get(i);
    return count;
  }

  private void printTree(String indent) {
    System.out.println(indent + this);
    for (Thread thread : listThreads(false))
      System.out.println(indent + "    " + thread);
    for (ThreadGroup child : listChildren())
      child.printTree(indent + "    ");
  }
}
