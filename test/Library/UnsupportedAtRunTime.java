// An unsupported argument exits the program even if it catches every Throwable.
// RUN: %run-configurations %s --status=1

public class UnsupportedAtRunTime {
  public static void main(String[] arguments) {
    try {
      System.out.println("a".matches("\\b{g}"));
    } catch (Throwable thrown) {
      System.out.println("caught");
    }
  }
}

// CHECK-NOT: caught
// CHECK: error: mincc does not support the regular expression '\b{g}'
