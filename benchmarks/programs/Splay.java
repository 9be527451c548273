import java.util.Scanner;

/** Keeps a large splay tree and replaces its keys all the time, so that old objects keep changing. */
public class Splay {
    static class Node {
        final int key;
        final int[] payload;
        Node left, right;

        Node(int key) {
            this.key = key;
            payload = new int[] {key, key >> 8, key >> 16};
        }
    }

    static final Node header = new Node(0);
    static Node root;

    static void splay(int key) {
        Node smaller = header, larger = header, node = root;
        header.left = header.right = null;
        while (key != node.key) {
            if (key < node.key) {
                if (node.left != null && key < node.left.key) {
                    Node child = node.left;
                    node.left = child.right;
                    child.right = node;
                    node = child;
                }
                if (node.left == null) break;
                larger = larger.left = node;
                node = node.left;
            } else {
                if (node.right != null && key > node.right.key) {
                    Node child = node.right;
                    node.right = child.left;
                    child.left = node;
                    node = child;
                }
                if (node.right == null) break;
                smaller = smaller.right = node;
                node = node.right;
            }
        }
        smaller.right = node.left;
        larger.left = node.right;
        node.left = header.right;
        node.right = header.left;
        root = node;
    }

    static void insert(int key) {
        splay(key);
        Node node = new Node(key);
        if (key < root.key) {
            node.left = root.left;
            node.right = root;
            root.left = null;
        } else {
            node.right = root.right;
            node.left = root;
            root.right = null;
        }
        root = node;
    }

    static int remove(int key) {
        splay(key);
        Node removed = root;
        if (removed.left == null) {
            root = removed.right;
        } else {
            root = removed.left;
            splay(key);
            root.right = removed.right;
        }
        return removed.payload[1];
    }

    static int keyAt(int index) {
        return index * 0x2545F491;
    }

    public static void main(String[] args) {
        int size = new Scanner(System.in).nextInt();
        root = new Node(0);
        int sum = 0;
        for (int i = 1; i <= 10 * size; i++) {
            insert(keyAt(i));
            if (i > size) sum += remove(keyAt(i - size));
        }
        System.out.println(sum);
    }
}
