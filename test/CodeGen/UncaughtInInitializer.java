// A program without a try statement still reports a failed initialiser as the JDK does.
// RUN: %run-configurations %s --status=1
public class UncaughtInInitializer {
  static class Settings {
    static int width = 1 / Sizes.zero;
  }

  static class Sizes {
    static int zero = "".length();
  }

  public static void main(String[] args) { Settings.width++; }
}
// CHECK:      Exception in thread "main" java.lang.ExceptionInInitializerError
// CHECK-NEXT: at UncaughtInInitializer.main(UncaughtInInitializer.java:12)
// CHECK-NEXT: Caused by: java.lang.ArithmeticException: / by zero
// CHECK-NEXT: at UncaughtInInitializer$Settings.<clinit>(UncaughtInInitializer.java:5)
// CHECK-NEXT: ... 1 more
