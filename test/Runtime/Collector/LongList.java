// Marking a list needs no recursion.
// RUN: %run-configurations %s
// RUN: env MINCC_GC_STRESS=1 %run-configurations %s --args=100000
public class LongList {
  int value;
  LongList next;

  public static void main(String[] args) {
    int count = args.length == 0 ? 5000000 : Integer.parseInt(args[0]);
    LongList head = null;
    for (int i = 1; i <= count; i++) {
      LongList node = new LongList();
      node.value = i;
      node.next = head;
      head = node;
    }
    System.gc();
    for (int i = 0; i < 100000; i++)
      garbage = new int[20];
    long sum = 0;
    for (; head != null; head = head.next)
      sum += head.value;
    // CHECK: true
    System.out.println(sum == (long) count * (count + 1) / 2);
  }

  static Object garbage;
}
