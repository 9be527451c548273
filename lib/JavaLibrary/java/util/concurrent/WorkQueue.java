package java.util.concurrent;

import mincc.Atomic;
import mincc.OutOfLine;
import mincc.Threads;

/**
 * A work-stealing deque. Its owner pushes and pops at the top, and any thread steals at the base. A
 * task belongs to the thread that atomically clears its slot, which then updates the index.
 */
final class WorkQueue {
  private static final int INITIAL_CAPACITY = 64;

  final ForkJoinPool pool;
  /** False for the submission queue, and for the queue of a thread outside the pool. */
  final boolean isWorker;
  /** Null for the submission queue, which the holder of the pool's lock owns. */
  volatile Thread owner;
  /** The task that the owner waits for, so that its own joiners can help with that. */
  volatile ForkJoinTask<?> joinedTask;
  /** True while the worker is in the pool's list of idle workers. */
  volatile boolean isIdle;
  WorkQueue nextIdle;
  int index;
  int stealCount;

  private volatile ForkJoinTask<?>[] slots = new ForkJoinTask<?>[INITIAL_CAPACITY];
  private volatile int base, top;

  WorkQueue(ForkJoinPool pool, Thread owner, boolean isWorker) {
    this.pool = pool;
    this.owner = owner;
    this.isWorker = isWorker;
  }

  /** Null if the calling thread is no worker and has never forked. */
  static WorkQueue getCurrent() { return (WorkQueue)Thread.currentThread().workQueue; }

  /** Null if the calling thread is no worker. */
  static WorkQueue getCurrentWorker() {
    WorkQueue queue = getCurrent();
    return queue != null && queue.isWorker ? queue : null;
  }

  static WorkQueue getOrCreateCurrent() {
    WorkQueue queue = getCurrent();
    return queue != null ? queue : ForkJoinPool.registerExternalThread();
  }

  int size() { return Math.max(0, top - base); }

  void push(ForkJoinTask<?> task) {
    ForkJoinTask<?>[] array = slots;
    int end = top;
    if (end - base >= array.length - 1)
      array = grow();
    Atomic.setRelease(array[end & array.length - 1], task);
    Atomic.setRelease(top, end + 1);
  }

  @OutOfLine
  private ForkJoinTask<?>[] grow() {
    ForkJoinTask<?>[] old = slots;
    ForkJoinTask<?>[] array = new ForkJoinTask<?>[old.length * 2];
    ForkJoinTask<?> task;
    for (int i = top - 1; (task = Atomic.getAndSet(old[i & old.length - 1], null)) != null; i--)
      array[i & array.length - 1] = task;
    slots = array;
    return array;
  }

  ForkJoinTask<?> peekTop() { return getSlot(top - 1); }

  ForkJoinTask<?> peekBase() { return getSlot(base); }

  private ForkJoinTask<?> getSlot(int position) {
    ForkJoinTask<?>[] array = slots;
    return Atomic.getVolatile(array[position & array.length - 1]);
  }

  /** Pops {@code task} if it is at the top. */
  boolean tryPop(ForkJoinTask<?> task) {
    int last = top - 1;
    if (!replace(last, task, null))
      return false;
    Atomic.setRelease(top, last);
    return true;
  }

  /** Takes {@code task} if it is at the base. */
  boolean trySteal(ForkJoinTask<?> task) {
    int first = base;
    if (getSlot(first) != task || base != first || !replace(first, task, null))
      return false;
    Atomic.setRelease(base, first + 1);
    return true;
  }

  private boolean replace(int position, ForkJoinTask<?> expected, ForkJoinTask<?> replacement) {
    ForkJoinTask<?>[] array = slots;
    int i = position & array.length - 1;
    return Atomic.getVolatile(array[i]) == expected &&
        Atomic.compareAndSet(array[i], expected, replacement);
  }

  ForkJoinTask<?> pop() {
    ForkJoinTask<?> task = peekTop();
    return task != null && tryPop(task) ? task : null;
  }

  /** Returns null only if the queue is empty. */
  @OutOfLine
  ForkJoinTask<?> steal() {
    for (int attempt = 0;; attempt++) {
      ForkJoinTask<?> task = peekBase();
      if (task != null && trySteal(task))
        return task;
      if (size() == 0)
        return null;
      if (attempt < 16)
        Threads.pause();
      else
        Threads.yieldProcessor(); // The thread that cleared the slot may have been preempted.
    }
  }

  /** The owner's next task. */
  ForkJoinTask<?> poll() { return isFifo() ? steal() : pop(); }

  ForkJoinTask<?> peek() { return isFifo() ? peekBase() : peekTop(); }

  private boolean isFifo() { return isWorker && pool.isAsync; }

  /** Removes {@code task} from any position, and moves the top task there. */
  boolean tryRemove(ForkJoinTask<?> task) {
    if (tryPop(task))
      return true;
    int position = top - 2;
    if (getSlot(position) != task && trySteal(task))
      return true;
    for (ForkJoinTask<?> found; (found = getSlot(position)) != task; position--)
      if (found == null)
        return false;
    ForkJoinTask<?> last = pop();
    if (last == null)
      return false;
    if (replace(position, task, last))
      return true;
    push(last);
    return false;
  }

  void cancelAll() {
    for (ForkJoinTask<?> task; (task = steal()) != null;)
      task.cancelQuietly();
  }
}
