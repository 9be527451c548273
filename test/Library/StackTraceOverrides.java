// A stack trace goes through println, and an uncaught exception through printStackTrace.
// RUN: %run-configurations %s --status=1

import java.io.*;

public class StackTraceOverrides {
  static class Quiet extends RuntimeException {
    Quiet(String message, Throwable cause) { super(message, cause, true, false); }
  }

  public static void main(String[] arguments) {
    Quiet shared = new Quiet("shared", null);
    Quiet outer = new Quiet("outer", shared);
    outer.addSuppressed(shared);
    outer.printStackTrace(new PrintStream(System.out) {
      public void println(Object line) { System.out.println("stream> " + line); }
    });
    // CHECK: stream> StackTraceOverrides$Quiet: outer
    // CHECK-NEXT: stream> Suppressed: StackTraceOverrides$Quiet: shared
    // CHECK-NEXT: stream> Caused by: [CIRCULAR REFERENCE: StackTraceOverrides$Quiet: shared]
    shared.printStackTrace(new PrintWriter(System.out) {
      public void println(Object line) { System.out.println("writer> " + line); }
    });
    // CHECK-NEXT: writer> StackTraceOverrides$Quiet: shared
    throw new RuntimeException() {
      public void printStackTrace(PrintStream stream) { stream.println("own trace"); }
    };
    // CHECK-NEXT: Exception in thread "main" own trace
  }
}
