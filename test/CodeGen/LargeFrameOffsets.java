// An index of an array on the stack may be the sum of two large numbers, on IA-32 too.
// RUN: %run-configurations %s
public class LargeFrameOffsets {
  public static void main(String[] args) {
    int end = -2147483640 + args.length;
    boolean[] marks = new boolean[11];
    for (int i = -2147483632; i > end; i -= 2)
      if (i + 2147483638 >= 1)
        marks[i + 2147483638] = true;
    int bits = 0;
    for (int i = 0; i < 11; i++)
      bits |= marks[i] ? 1 << i : 0;
    // CHECK: 84
    System.out.println(bits);
  }
}
