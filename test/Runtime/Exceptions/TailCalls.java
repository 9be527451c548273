// A stack trace has a frame for each call, also for those that could be a loop.
// RUN: %run-configurations %s --all-levels
public class TailCalls {
  static int findGcd(int a, int b) { return a % b == b ? a : findGcd(b, a % b); }

  static long sumTo(int[] values, int index) { return values[index] + sumTo(values, index + 1); }

  static void recurseForever(int depth) { recurseForever(depth + 1); }

  public static void main(String[] args) {
    try {
      findGcd(89 + args.length, 55);
    } catch (ArithmeticException e) {
      System.out.println(e.getStackTrace().length); // CHECK: {{^11$}}
    }
    try {
      sumTo(new int[20 + args.length], 0);
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(e.getStackTrace().length); // CHECK-NEXT: {{^22$}}
    }
    try {
      recurseForever(args.length);
    } catch (StackOverflowError e) {
      System.out.println(e.getStackTrace().length); // CHECK-NEXT: {{^1024$}}
    }
  }
}
