// The classes that block on another thread: timers, pipes, reference queues, cleaners and
// processes. RUN: %run-configurations %s %S/../Inputs/Show.java

import java.io.*;
import java.lang.ref.*;
import java.util.*;

public class Services {
  static Thread startAndShow(Show.Action action) {
    Thread thread = new Thread(() -> Show.outcome(action));
    thread.start();
    return thread;
  }

  static void waitUntilWaiting(Thread thread) {
    while (thread.getState() != Thread.State.WAITING)
      Thread.yield();
  }

  static TimerTask createTask(Runnable action) {
    return new TimerTask() {
      public void run() { action.run(); }
    };
  }

  static void testTimer() throws Exception {
    Timer timer = new Timer();
    var results = new PipedWriter();
    var reader = new BufferedReader(new PipedReader(results, 8));
    var out = new PrintWriter(results, true);
    TimerTask distant = createTask(() -> out.println("distant"));
    timer.schedule(distant, 2_000_000);
    timer.schedule(createTask(out::close), 1_000_000);
    Show.outcome(() -> {
      timer.schedule(distant, 0);
      return null;
    });
    timer.scheduleAtFixedRate(new TimerTask() {
      public void run() {
        out.println(Thread.currentThread().getName() + " " + scheduledExecutionTime());
        if (scheduledExecutionTime() == 120 && cancel())
          timer.schedule(createTask(out::close), 1);
      }
    }, new Date(100), 10);
    reader.lines().forEach(Show::values);
    Show.values(distant.cancel(), distant.cancel(), timer.purge());
    timer.cancel();
    Show.outcome(() -> {
      timer.schedule(createTask(out::close), 0);
      return null;
    });
  }

  static void testPipes() throws Exception {
    var out = new PipedOutputStream();
    Show.outcome(() -> new PipedInputStream().read());
    Show.outcome(() -> new PipedInputStream(0));
    var in = new PipedInputStream(out, 7);
    Show.outcome(() -> new PipedInputStream(out));
    byte[] bytes = new byte[1000];
    new Random(1).nextBytes(bytes);
    out.write(bytes, 0, 5);
    Show.values(in.read(new byte[3]), in.available());
    Show.outcome(() -> in.read(bytes, 999, 2));
    Thread reader =
        startAndShow(() -> Arrays.equals(in.readAllBytes(), Arrays.copyOfRange(bytes, 3, 1000)));
    out.write(bytes[5]);
    out.write(bytes, 6, 994);
    out.close();
    reader.join();

    var abandoned = new PipedWriter();
    var characters = new PipedReader(abandoned);
    startAndShow(() -> abandoned.append('x') == abandoned).join();
    Show.values(characters.ready(), characters.read());
    Show.outcome(characters::read);
    characters.close();
    Show.outcome(() -> abandoned.append('y'));
  }

  static void testReferences() throws Exception {
    var queue = new ReferenceQueue<Object>();
    Object[] holder = {new Object(), new Object()};
    var reference = new WeakReference<>(holder[0], queue);
    Thread remover = startAndShow(() -> queue.remove() == reference);
    waitUntilWaiting(remover);
    holder[0] = null;
    System.gc();
    remover.join();
    Show.values(queue.remove(1));
    remover = startAndShow(queue::remove);
    waitUntilWaiting(remover);
    remover.interrupt();
    remover.join();

    var signal = new WeakReference<Object>(queue, queue);
    Cleaner.create().register(holder[1], () -> {
      Show.values(Thread.currentThread().getName(), Thread.currentThread().isDaemon());
      signal.enqueue();
    });
    holder[1] = null;
    System.gc();
    Show.values(queue.remove() == signal);
  }

  static void testProcesses() throws Exception {
    Process cat = new ProcessBuilder("cat").start();
    Thread waiter = startAndShow(cat::waitFor);
    waitUntilWaiting(waiter);
    waiter.interrupt();
    waiter.join();
    Thread reader = startAndShow(() -> cat.getInputStream().readAllBytes().length);
    try (OutputStream input = cat.getOutputStream()) {
      input.write(new byte[1 << 20]);
    }
    reader.join();
    Show.values(cat.onExit().get().exitValue());
    List<Process> pipeline = ProcessBuilder.startPipeline(
        List.of(new ProcessBuilder("echo", "abc"), new ProcessBuilder("tr", "a-c", "x-z")));
    Show.values(pipeline.get(1).waitFor(), pipeline.get(1).inputReader().readLine());
  }

  public static void main(String[] arguments) throws Exception {
    testTimer();
    testPipes();
    testReferences();
    testProcesses();
  }
}
