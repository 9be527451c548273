import java.util.Scanner;

/** Evaluates a tree of four kinds of node through an interface. */
public class Expressions {
    interface Node {
        int evaluate(int x);
    }

    record Variable() implements Node {
        public int evaluate(int x) { return x; }
    }

    record Constant(int value) implements Node {
        public int evaluate(int x) { return value; }
    }

    record Sum(Node left, Node right) implements Node {
        public int evaluate(int x) { return left.evaluate(x) + right.evaluate(x); }
    }

    record Product(Node left, Node right) implements Node {
        public int evaluate(int x) { return left.evaluate(x) * right.evaluate(x); }
    }

    static Node grow(int depth, int key) {
        if (depth == 0) {
            return key % 3 == 0 ? new Variable() : new Constant(key);
        }
        Node left = grow(depth - 1, key * 2), right = grow(depth - 1, key * 2 + 1);
        return key % 5 < 3 ? new Sum(left, right) : new Product(left, right);
    }

    public static void main(String[] args) {
        int rounds = new Scanner(System.in).nextInt();
        Node tree = grow(8, 1);
        int total = 0;
        for (int x = 0; x < rounds; x++) {
            total += tree.evaluate(x);
        }
        System.out.println(total);
    }
}
