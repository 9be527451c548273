import java.util.Scanner;

/** Builds and drops many complete trees while one long-lived tree stays. */
public class BinaryTrees {
    static final class Node {
        final Node left, right;

        Node(Node left, Node right) {
            this.left = left;
            this.right = right;
        }

        int count() {
            return left == null ? 1 : 1 + left.count() + right.count();
        }
    }

    static Node grow(int depth) {
        return depth == 0 ? new Node(null, null) : new Node(grow(depth - 1), grow(depth - 1));
    }

    public static void main(String[] args) {
        int maxDepth = new Scanner(System.in).nextInt();
        System.out.println(grow(maxDepth + 1).count());
        Node longLived = grow(maxDepth);
        for (int depth = 4; depth <= maxDepth; depth += 4) {
            int total = 0;
            for (int i = 0; i < 1 << (maxDepth - depth + 4); i++) {
                total += grow(depth).count();
            }
            System.out.println(total);
        }
        System.out.println(longLived.count());
    }
}
