// Each branch of a conditional must be compatible with the target type.
// RUN: %mincc -fsyntax-only -verify %s
class Branches {
    void nothing() {}
    void run(boolean b) {
        Object any = b ? 1 : "one";
        String text = b ? "one" : 1;
        // expected-error@-1 {{branch has type 'int', but the expected type is 'String'}}
        int n = b ? 1 : 2.0;
        // expected-error@-1 {{cannot assign a value of type 'double' to a variable of type 'int'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'int' requires a cast}}
        any = b ? nothing() : 1; // expected-error {{an expression of type 'void' cannot be used as a value}}
    }
}
