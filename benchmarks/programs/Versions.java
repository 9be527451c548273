import java.util.*;

/**
 * Allocation-bound: builds immutable search trees, in which each insertion copies a path. The
 * argument is the number of threads.
 */
public class Versions {
    record Node(Node left, int key, Node right) {}

    static Node insertKey(Node node, int key) {
        if (node == null)
            return new Node(null, key, null);
        if (key < node.key())
            return new Node(insertKey(node.left(), key), node.key(), node.right());
        return new Node(node.left(), node.key(), insertKey(node.right(), key));
    }

    static int getHeight(Node node) {
        return node == null ? 0 : 1 + Math.max(getHeight(node.left()), getHeight(node.right()));
    }

    static int sumHeights(int firstTree, int stride, int treeCount) {
        int sum = 0;
        for (int tree = firstTree; tree < treeCount; tree += stride) {
            Random random = new Random(tree);
            Node root = null;
            for (int i = 0; i < 10_000; i++)
                root = insertKey(root, random.nextInt());
            sum += getHeight(root);
        }
        return sum;
    }

    public static void main(String[] args) throws InterruptedException {
        int treeCount = new Scanner(System.in).nextInt();
        Thread[] threads = new Thread[Integer.parseInt(args[0])];
        int[] sums = new int[threads.length];
        for (int i = 0; i < threads.length; i++) {
            int index = i;
            threads[i] =
                new Thread(() -> sums[index] = sumHeights(index, threads.length, treeCount));
            threads[i].start();
        }
        for (Thread thread : threads)
            thread.join();
        System.out.println(Arrays.stream(sums).sum());
    }
}
