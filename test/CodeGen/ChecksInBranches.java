// When both sides of a branch make the same check, a failure reports the side that was taken.
// RUN: %run-configurations %s
public class ChecksInBranches {
  static class Node { Node zero, one; }

  static Node walk(Node node, int[] bits) {
    for (int bit : bits)
      node = bit == 0 ? node.zero : node.one;
    return node;
  }

  static void merge(int[] a, int[] b, int[] output) {
    for (int i = 0, j = 0, k = 0; i < a.length && j < b.length;)
      if (a[i] <= b[j])
        output[k++] = a[i++];
      else
        output[k++] = b[j++];
  }

  public static void main(String[] args) {
    Node root = new Node();
    root.zero = root;
    for (int last = 0; last < 2 + args.length; last++) {
      int[] bits = new int[20 + args.length];
      bits[18] = 1;
      bits[19] = last;
      try {
        System.out.println(walk(root, bits) == root);
      } catch (NullPointerException e) {
        System.out.println(e.getMessage());
      }
    }
    // CHECK: Cannot read field "zero"
    // CHECK-NEXT: Cannot read field "one"

    for (int capacity = 3; capacity < 5 + args.length; capacity++) {
      int[] output = new int[capacity];
      try {
        merge(new int[] {1, 3, 5, 7}, new int[] {2, 4, 6, 8}, output);
      } catch (ArrayIndexOutOfBoundsException e) {
        System.out.println(output[capacity - 1] + " " + e.getStackTrace()[0]);
      }
    }
    // CHECK-NEXT: 3 ChecksInBranches.merge(ChecksInBranches.java:17)
    // CHECK-NEXT: 4 ChecksInBranches.merge(ChecksInBranches.java:15)
  }
}
