// A 'permits' clause names an inner class of a generic class without type arguments.
// RUN: %mincc -fsyntax-only -verify %s
class Expression<T> {
    sealed class Node permits Leaf, Expression.Pair, Triple<T> {}
    // expected-error@-1 {{type arguments are not allowed here}}
    final class Leaf extends Node {}
    final class Pair<U> extends Node {}
    final class Triple<U> extends Node {}
}
