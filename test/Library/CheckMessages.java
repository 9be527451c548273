// The exceptions and messages of failed run-time checks, including those of System.arraycopy.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class CheckMessages {
  public static void main(String[] arguments) {
    Object number = 1;
    int[] three = new int[3];
    Show.outcome(() -> three[3]);
    Show.outcome(() -> new int[three[0] - 1]);
    Show.outcome(() -> (String)number);
    Show.outcome(() -> (CheckMessages)number);
    Show.outcome(() -> ((Object[]) new String[1])[0] = number);
    Show.outcome(() -> copy(three, 2, new int[4], 2));
    Show.outcome(() -> copy(three, 0, new long[4], 2));
    Show.outcome(() -> copy(new Object[] {"a", 1}, 0, new String[2], 2));
  }

  static Object copy(Object from, int index, Object to, int count) {
    System.arraycopy(from, index, to, 0, count);
    return to;
  }
}
