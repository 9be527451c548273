// The state of the main thread, thread-local variables, stack traces, the replacement of the
// standard streams, and the handler of uncaught exceptions.
// RUN: %run-configurations %s %S/Inputs/Show.java --status=1

import java.io.*;
import java.security.*;

public class MainThread {
  static void testThread() {
    Thread thread = Thread.currentThread();
    thread.setName("renamed");
    thread.setPriority(Thread.MAX_PRIORITY);
    Show.values(thread, thread.getState(), thread.isAlive(), thread.isDaemon());
    StackTraceElement[] trace = thread.getStackTrace();
    Show.values(trace[0].getClassName(), trace[0].getMethodName(), trace[1].getMethodName());
    Show.values(StackWalker.getInstance().<Object>walk(
        frames -> frames.limit(2).map(StackWalker.StackFrame::getMethodName).toList()));
    Show.values(
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass());

    int[] initializationCount = {0};
    ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> ++initializationCount[0]);
    Show.values(local.get(), local.get());
    local.set(null);
    Show.values(local.get());
    local.remove();
    Show.values(local.get());
  }

  static void testAssignedTrace() {
    var shared = new StackTraceElement("loader", "module", "1.0", "a.B", "run", "B.java", 7);
    var cause = new Error("cause");
    cause.setStackTrace(new StackTraceElement[] {
        new StackTraceElement("l", null, null, "C", "f", null, -1), shared});
    var outer = new Exception("outer", cause);
    outer.setStackTrace(new StackTraceElement[] {shared});
    outer.printStackTrace(System.out);
    Show.values(outer.getStackTrace()[0] == shared,
                outer.fillInStackTrace().getStackTrace()[0].getMethodName());
  }

  static void testStreams() throws IOException {
    PrintStream original = System.out;
    var captured = new ByteArrayOutputStream();
    System.setOut(new PrintStream(captured, true));
    System.setIn(new ByteArrayInputStream(new byte[] {42}));
    System.out.print(System.in.read());
    System.setOut(original);
    Show.values("captured", captured);
  }

  public static void main(String[] arguments) throws IOException {
    testThread();
    testAssignedTrace();
    testStreams();
    Show.outcome(() -> AccessController.doPrivileged((PrivilegedExceptionAction<Object>)() -> {
      throw new IOException("checked");
    }));
    Show.values(System.getSecurityManager(),
                new RuntimePermission("a.*").implies(new RuntimePermission("a.b")));
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> Show.values(thread.getName(), thrown));
    throw new IllegalStateException("uncaught");
  }
}
