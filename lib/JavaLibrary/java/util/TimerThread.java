package java.util;

/** The thread and the queue of a Timer. It does not refer to the timer. */
final class TimerThread extends Thread {
  /** Its monitor guards it and {@code acceptsTasks}. */
  private final PriorityQueue<TimerTask> queue =
      new PriorityQueue<>((a, b) -> Long.compare(a.nextTime, b.nextTime));
  private boolean acceptsTasks = true;

  void add(TimerTask task, long time, long period, boolean hasFixedRate) {
    synchronized (queue) {
      if (!acceptsTasks)
        throw new IllegalStateException("Timer already cancelled.");
      if (!task.markScheduled())
        throw new IllegalStateException("Task already scheduled or cancelled");
      task.period = period;
      task.hasFixedRate = hasFixedRate;
      task.nextTime = time;
      queue.add(task);
      if (queue.peek() == task)
        queue.notify();
    }
  }

  /** The thread then ends as soon as the queue is empty. */
  void refuseTasks() {
    synchronized (queue) {
      acceptsTasks = false;
      queue.notify();
    }
  }

  void discardTasks() {
    synchronized (queue) {
      queue.clear();
      refuseTasks();
    }
  }

  int removeCancelledTasks() {
    synchronized (queue) {
      int oldSize = queue.size();
      queue.removeIf(task -> !task.isScheduled());
      return oldSize - queue.size();
    }
  }

  /** An exception from a task cancels the timer. */
  @Override
  public void run() {
    try {
      for (TimerTask task; (task = takeDueTask()) != null;)
        task.run();
    } finally {
      discardTasks();
    }
  }

  /** Returns null once there can be no other task. */
  private TimerTask takeDueTask() {
    synchronized (queue) {
      while (acceptsTasks || !queue.isEmpty()) {
        TimerTask task = queue.peek();
        long now = System.currentTimeMillis();
        if (task == null || (task.isScheduled() && task.nextTime > now)) {
          waitForChange(task == null ? 0 : task.nextTime - now);
          continue;
        }
        queue.remove();
        if (task.period == 0 ? task.finish() : reschedule(task, now))
          return task;
      }
      return null;
    }
  }

  /** Returns false if {@code task} has been cancelled. */
  private boolean reschedule(TimerTask task, long now) {
    if (!task.isScheduled())
      return false;
    task.nextTime = (task.hasFixedRate ? task.nextTime : now) + task.period;
    return queue.add(task);
  }

  private void waitForChange(long milliseconds) {
    try {
      queue.wait(milliseconds);
    } catch (InterruptedException ignored) {
      // An interrupt does not stop a timer.
    }
  }
}
