package mincc;

/**
 * The actions of a Cleaner, in a program without threads. They run when the program requests a
 * collection, sleeps or yields.
 */
public final class BackgroundWork {
  /** Null in a program that has no such work, and while the work runs. */
  public static Runnable task;

  private BackgroundWork() {}

  public static void run() {
    Runnable current = task;
    if (current == null)
      return;
    task = null;
    current.run();
    task = current;
  }
}
