// getStackTrace returns the frames of an exception. An uncaught exception prints its suppressed
// exceptions and its causes, without repeating frames.
// RUN: %run-configurations %s --status=1

public class StackTrace {
  static void inner() { throw new IllegalStateException("deep"); }

  static void outer() {
    try {
      inner();
    } catch (IllegalStateException cause) {
      RuntimeException wrapped = new RuntimeException("wrapped", cause);
      wrapped.addSuppressed(new Error());
      throw wrapped;
    }
  }

  static StackTraceElement getCaller() { return new Exception().getStackTrace()[1]; }

  public static void main(String[] arguments) {
    StackTraceElement frame = getCaller();
    System.out.println(frame + " " + frame.getMethodName() + " " + frame.getLineNumber());
    outer();
  }
}

// CHECK:      StackTrace.main(StackTrace.java:21) main 21
// CHECK-NEXT: Exception in thread "main" java.lang.RuntimeException: wrapped
// CHECK-NEXT:   at StackTrace.outer(StackTrace.java:12)
// CHECK-NEXT:   at StackTrace.main(StackTrace.java:23)
// CHECK-NEXT:   Suppressed: java.lang.Error
// CHECK-NEXT:     at StackTrace.outer(StackTrace.java:13)
// CHECK-NEXT:     ... 1 more
// CHECK-NEXT: Caused by: java.lang.IllegalStateException: deep
// CHECK-NEXT:   at StackTrace.inner(StackTrace.java:6)
// CHECK-NEXT:   at StackTrace.outer(StackTrace.java:10)
// CHECK-NEXT:   ... 1 more
