// An exception's cause, the message derived from it, and its suppressed exceptions.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class ExceptionChaining {
  public static void main(String[] arguments) {
    Exception outer = new RuntimeException(new IllegalStateException("inner"));
    outer.addSuppressed(new Error());
    Show.values(outer.getMessage(), outer.getCause(), outer.getSuppressed()[0]);
    Show.outcome(() -> outer.initCause(null));
  }
}
