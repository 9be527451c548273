// No two classes have the same binary name.
// RUN: %mincc -fsyntax-only -verify %s
class Tree$Node {} // expected-note {{'Tree$Node' is declared here}}
class Tree {
    class Node {} // expected-error {{'Node' has the same binary name as 'Tree$Node'}}
    class Leaf$Node {}
}
