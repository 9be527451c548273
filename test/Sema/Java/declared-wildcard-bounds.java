// An unbounded wildcard has its parameter's declared bound, with the other arguments substituted.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.List;
interface Node<V, N extends Node<V, ?>> {}
class Bounds {
    <V, N extends Node<V, ?>> void assign(N node, List<Node<V, ?>> nodes, List<Enum<?>> constants) {
        Node<V, ? extends Node<V, ?>> single = node;
        List<? extends Node<V, ? extends Node<V, ?>>> list = nodes;
        List<Enum<? extends Enum<?>>> same = constants;
        List<Enum<? extends Enum<? extends Enum<?>>>> expandedTwice = constants;
        constants = expandedTwice;
        same = expandedTwice;
        List<Enum<? extends Enum<? extends java.util.concurrent.TimeUnit>>> narrower = constants;
        // expected-error@-1 {{cannot assign a value of type 'List<Enum<?>>'}}
        List<? extends Node<V, ? extends Node<String, ?>>> wrong = nodes;
        // expected-error@-1 {{cannot assign a value of type 'List<Node<V, ?>>'}}
    }
}
