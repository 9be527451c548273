// Labels are distinct constants of the selector's type.
// RUN: %mincc -fsyntax-only -verify %s
class Labels {
    enum Side { LEFT, RIGHT }
    static final int ONE = 1;
    void run(byte b, int n, String text, Side side, double d) {
        switch (d) { default: } // expected-error {{switch selector type 'double' is not allowed}}
        switch (b) { case 128: }
        // expected-error@-1 {{case label has type 'int', but the switch selector has type 'byte'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'byte' requires a cast}}
        switch (text) { case 'c': }
        // expected-error@-1 {{case label has type 'char', but the switch selector has type 'String'}}
        switch (n) { case null: default: }
        // expected-error@-1 {{case label has type 'null', but the switch selector has type 'int'}}
        switch (n) { case b: } // expected-error {{a case label must be a constant expression}}
        switch (side) { case Side.LEFT: case UP: }
        // expected-error@-1 {{case label must be an enum constant of type 'Side', or a pattern}}
        switch (n) {
            case ONE: // expected-note {{previous occurrence is here}}
            case 3 - 2: // expected-error {{duplicate case label}}
            default:
            default: // expected-error {{duplicate case label}}
        }
        switch (text) { case "ab", "a" + "b" -> {} }
        // expected-error@-1 {{duplicate case label}}
        // expected-note@-2 {{previous occurrence is here}}
        switch (side) { case LEFT, LEFT -> {} }
        // expected-error@-1 {{duplicate case label}}
        // expected-note@-2 {{previous occurrence is here}}
    }
}
