// A thread that uses a class waits for the thread that initialises it (JLS 12.4.2).
// RUN: %run-configurations %s
// CHECK: lambda saw 2
// CHECK-NEXT: instance saw 2
// CHECK-NEXT: initialiser got java.lang.ExceptionInInitializerError
// CHECK-NEXT: waiter got java.lang.NoClassDefFoundError: Could not initialize class
// Initialization$Failing
public class Initialization {
  static int value = 1;
  static Thread reader = startAndPause(() -> Log.text = "lambda saw " + value);
  static { value = 2; }

  static class Log {
    static String text;

    /** Waits 20 ms, during which the thread must block on the initialisation. */
    static Thread start(Runnable task) {
      Thread thread = new Thread(task);
      thread.start();
      try {
        thread.join(20);
      } catch (InterruptedException unexpected) {
        throw new AssertionError(unexpected);
      }
      return thread;
    }
  }

  static Thread startAndPause(Runnable task) { return Log.start(task); }

  static class Escaping implements Runnable {
    static int value = 1;
    static Thread reader = Log.start(new Escaping());
    static { value = 2; }

    public void run() { Log.text = "instance saw " + value; }
  }

  static class Failing {
    static int value;
    static {
      reader = Log.start(Initialization::readFailing);
      if (reader != null)
        throw new IllegalStateException();
    }
  }

  static void readFailing() {
    try {
      Log.text = "waiter read " + Failing.value;
    } catch (LinkageError error) {
      Log.text = "waiter got " + error;
    }
  }

  public static void main(String[] arguments) throws InterruptedException {
    reader.join();
    System.out.println(Log.text);
    Escaping.reader.join();
    System.out.println(Log.text);
    try {
      System.out.println(Failing.value);
    } catch (LinkageError error) {
      System.out.println("initialiser got " + error);
    }
    reader.join();
    System.out.println(Log.text);
  }
}
