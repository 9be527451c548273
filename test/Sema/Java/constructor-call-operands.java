// The type arguments and the enclosing instance of `this(...)` and `super(...)`.
// RUN: %mincc -fsyntax-only -verify %s
class Box { <T> Box(T value) {} } // expected-note {{candidate 'Box(T)' is not applicable}}
class TextBox extends Box {
    TextBox() { <String>super(""); }
    TextBox(int unused) { <Integer>super(""); } // expected-error {{no overload of 'Box' accepts the argument types (String)}}
}
class Graph<T> { class Edge {} }
class Road extends Graph<String>.Edge {
    Road(Graph<String> graph) { graph.super(); }
    Road() { null.super(); } // expected-error {{expected a reference type, found 'null'}}
    Road(Graph<Long> graph, int unused) { graph.super(); }
    // expected-error@-1 {{argument has type 'Graph<Long>', but the parameter has type 'Graph<String>'}}
}
class Menu {
    Menu(Object item) {}
    class Item {}
    class Submenu extends Menu {
        int depth;
        Submenu() { super(new Item()); }
        // expected-error@-1 {{cannot reference the current object before the superclass constructor is called}}
        Submenu(int depth) { Submenu.this.depth = depth; super(Menu.this.new Item()); }
    }
}
