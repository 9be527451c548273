package java.lang;

/** A virtual thread, which runs on a native thread of its own like any other. */
final class VirtualThread extends Thread {
  /** Null once it has started to run. */
  private Runnable pendingTask;

  VirtualThread(Runnable task, String name, boolean inheritsThreadLocals) {
    super(ThreadGroup.getVirtual(), null, name, 0, inheritsThreadLocals);
    pendingTask = task;
  }

  /** Does nothing when the program calls it. */
  @Override
  public void run() {
    Runnable task = pendingTask;
    if (task == null || this != currentThread())
      return;
    pendingTask = null;
    task.run();
  }

  @Override
  public String toString() {
    String name = getName();
    String state = switch (getState()) {
      case NEW -> "new";
      case RUNNABLE -> "runnable";
      case BLOCKED -> "blocked";
      case WAITING -> "waiting";
      case TIMED_WAITING -> "timed_waiting";
      case TERMINATED -> "terminated";
    };
    return "VirtualThread[#" + threadId() + (name.isEmpty() ? "" : "," + name) + "]/" + state;
  }
}
