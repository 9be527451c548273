// Calls of one method from both sides of a branch each keep their own line in a stack trace.
// RUN: %run-configurations %s
public class CallsInBranches {
  static int branch(int n) {
    if (n > 1000)
      throw new IllegalStateException();
    return n < 2 ? n : branch(n - 1) + branch(n - 2) % 3;
  }

  static int choose(int[] values, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++)
      sum += values[i];
    if (sum > 50)
      return branch(sum + 1000); // CHECK: CallsInBranches.choose(CallsInBranches.java:[[@LINE]])
    return branch(sum * 2);
  }

  public static void main(String[] args) {
    int[] values = new int[20 + args.length];
    values[args.length] = 60;
    try {
      for (int count = args.length; count < 20; count++)
        choose(values, count);
    } catch (IllegalStateException e) {
      System.out.println(e.getStackTrace()[1]);
    }
  }
}
