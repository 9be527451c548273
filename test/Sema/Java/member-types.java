// Member classes of type variables, and the enclosing type that a simple name implies.
// RUN: %mincc -fsyntax-only -w -verify %s
class Tree<K> {
    class Node { K key; }
    class Leaf<V> {}
    static void visit(Node node) {} // expected-error {{non-static member 'Node' cannot be referenced from a static context}}
    static void visit(Tree<String>.Node node, Tree raw) {
        raw.new Leaf<>(); // expected-error {{improperly formed type: an inner class and its enclosing class must both be raw or both be parameterized}}
    }
}
class Names extends Tree<String> {
    static String getKey(Node node) { return node.key; }
    <T extends Tree<Long>> Object getFirstKey(T.Node node) { return node.key; }
}
