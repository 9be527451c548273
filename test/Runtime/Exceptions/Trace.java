// The trace names every call, whether or not it was inlined.
// RUN: %run-configurations %s --status=1
public class Trace {
  interface Step { int run(int[] values); }

  // CHECK: before
  // CHECK-NEXT: Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2
  static int third(int[] values) {
    int first = values[0];
    return first + values[2]; // CHECK-NEXT: at Trace.third(Trace.java:[[@LINE]])
  }

  Trace(int[] values) {
    third(values); // CHECK-NEXT: at Trace.<init>(Trace.java:[[@LINE]])
  }

  static class Factory implements Step {
    public int run(int[] values) {
      return new Trace(values).hashCode(); // CHECK-NEXT: at Trace$Factory.run(Trace.java:[[@LINE]])
    }
  }

  public static void main(String[] args) {
    System.out.println("before");
    Step step = new Factory();
    step.run(new int[args.length + 2]); // CHECK-NEXT: at Trace.main(Trace.java:[[@LINE]])
    // CHECK-NOT: at
  }
}
