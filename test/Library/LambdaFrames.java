// The frames of lambdas have javac's names, and most method references have no frame.
// RUN: %run-configurations %s

import java.util.function.Supplier;

public class LambdaFrames {
  static Runnable staticField = () -> printCallers("static field");
  Runnable field = () -> printCallers("field");

  LambdaFrames() { run(() -> printCallers("constructor")); }

  class Inner {
    Inner() { printCallers("inner"); }
  }

  static class Nested {
    Nested() { printCallers("nested"); }
  }

  static void printCallers(String label) {
    StackTraceElement[] trace = new Throwable().getStackTrace();
    System.out.println(label + ": " + trace[1] + " <- " + trace[2]);
  }

  static void run(Runnable action) { action.run(); }

  static <T> void runBoth(Supplier<T> first, Runnable second) {
    first.get();
    second.run();
  }

  static void acceptNone() { printCallers("fixed arity"); }

  static void acceptAny(String... words) { printCallers("variable arity"); }

  void runOverload() { run(Inner::new); }

  void runOverload(int unused) {
    run(Nested::new);
    run(() -> printCallers("overload"));
  }

  public static void main(String[] args) {
    run(() -> {
      printCallers("outer");
      run(() -> printCallers("inner lambda"));
    });
    run(LambdaFrames::acceptNone);
    run(LambdaFrames::acceptAny);
    runBoth(() -> {
      printCallers("inferred");
      return 1;
    }, () -> printCallers("after inferred"));
    new Object() {
      void start() { run(() -> printCallers("anonymous")); }
    }.start();
    staticField.run();
    LambdaFrames instance = new LambdaFrames();
    instance.field.run();
    instance.runOverload();
    instance.runOverload(1);
  }
}
