public class Threads {
  static volatile boolean hasStarted;

  static void waitForever() {
    hasStarted = true;
    while (true)
      Thread.yield();
  }

  static void finish() { System.exit(0); }

  public static void main(String[] args) throws InterruptedException {
    Thread waiter = new Thread(() -> waitForever(), "unnamed");
    waiter.start();
    while (!hasStarted)
      Thread.yield();
    waiter.setName("a-name-that-is-long-12");
    Thread main = Thread.currentThread();
    Thread worker = new Thread(() -> {
      while (main.getState() != Thread.State.WAITING)
        Thread.yield();
      finish();
    }, "worker");
    worker.start();
    worker.join();
  }
}
// RUN: %debug-each-target

// GDB: break Threads::finish
// GDB: run
// CHECK: Thread 3 "worker" hit Breakpoint 1
// GDB: info threads
// CHECK: 1 {{.*}} "main"
// CHECK-NEXT: 2 {{.*}} "a-name-..ong-12"
// CHECK-NEXT: 3 {{.*}} "worker"

// GDB: thread apply all backtrace
// CHECK: "worker"):
// CHECK-NEXT: #0 {{.*}}finish () at {{.*}}Threads.java:10
// CHECK: java.lang.Thread.run ()
// CHECK: "a-name-..ong-12"):
// CHECK: waitForever () at {{.*}}Threads.java:
// CHECK: "main"):
// CHECK: main (args={{.*}}Threads.java:
// CHECK-NOT: Backtrace stopped
