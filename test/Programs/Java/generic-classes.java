// Type parameters with bounds, wildcards, and inner classes that share their outer's parameters.
// RUN: %run-configurations %s
import java.util.*;

class Main {
    static class Tree<K extends Comparable<? super K>, V> implements Iterable<K> {
        class Node {
            K key; V value; Node left, right;
            Node(K key, V value) { this.key = key; this.value = value; }
        }

        Node root;

        Tree<K, V> put(K key, V value) { root = put(root, key, value); return this; }

        private Node put(Node node, K key, V value) {
            if (node == null) return new Node(key, value);
            if (key.compareTo(node.key) < 0) node.left = put(node.left, key, value);
            else node.right = put(node.right, key, value);
            return node;
        }

        void addKeys(Node node, Collection<? super K> into) {
            if (node == null) return;
            addKeys(node.left, into);
            into.add(node.key);
            addKeys(node.right, into);
        }

        public Iterator<K> iterator() {
            List<K> keys = new ArrayList<>();
            addKeys(root, keys);
            return keys.iterator();
        }
    }

    abstract static class Builder<B extends Builder<B>> {
        String text = "";
        abstract B self();
        B add(String part) { text += part; return self(); }
    }

    static class Loud extends Builder<Loud> {
        Loud self() { return this; }
        String shout() { return text.toUpperCase(); }
    }

    static <T extends Number & Comparable<T>> double larger(T a, T b) {
        return (a.compareTo(b) > 0 ? a : b).doubleValue();
    }

    static <T extends Integer> int twice(T n) { return n + n; }
    static <T> void rotate(List<T> list) { list.add(list.remove(0)); }

    static double sum(Map<?, ? extends List<? extends Number>> groups) {
        double total = 0;
        for (var entry : groups.entrySet())
            for (Number n : entry.getValue()) total += n.doubleValue();
        return total;
    }

    public static void main(String[] args) {
        var tree = new Tree<String, int[]>().put("m", new int[] {1}).put("c", null).put("x", null);
        Tree<String, int[]>.Node root = tree.root;
        for (String key : tree) System.out.println(key + root.left.key.length() + root.value[0]++);
        System.out.println(new Loud().add("a").add("b").shout() + larger(2L, 3L) + twice(4));
        List<?> unknown = new ArrayList<>(List.of(1, 2, 3));
        rotate(unknown);
        System.out.println(unknown + " " + sum(Map.of("a", List.of(1, 2.5f))));
    }
}
