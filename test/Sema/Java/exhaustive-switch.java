// A switch expression, or a switch with patterns, covers every value.
// RUN: %mincc -fsyntax-only -verify %s
class Coverage {
    enum Side { LEFT, RIGHT }
    sealed interface Shape {}
    record Dot() implements Shape {}
    record Line(Side side) implements Shape {}
    record Pair(Shape a, Shape b) {}
    void old(Side side) { switch (side) { case LEFT: } }
    int all(Side side) { return switch (side) { case LEFT -> 1; case RIGHT -> 2; }; }
    int some(Side side) { return switch (side) { case LEFT -> 1; }; }
    // expected-error@-1 {{switch is not exhaustive: it does not cover every value of 'Side'}}
    int number(int n) { return switch (n) { case 0 -> 1; }; }
    // expected-error@-1 {{switch is not exhaustive: it does not cover every value of 'int'}}
    void guarded(Shape shape, boolean b) {
        switch (shape) { case Dot d -> {} case Line l when b -> {} }
        // expected-error@-1 {{switch is not exhaustive: it does not cover every value of 'Shape'}}
    }
    void nested(Pair pair) {
        switch (pair) {
            case Pair(Dot a, Shape b) -> {}
            case Pair(Shape a, Dot b) -> {}
            case Pair(Line a, Line b) -> {}
        }
        switch (pair) { // expected-error {{switch is not exhaustive: it does not cover every value of 'Pair'}}
            case Pair(Dot a, Shape b) -> {}
            case Pair(Shape a, Dot b) -> {}
        }
    }
}
