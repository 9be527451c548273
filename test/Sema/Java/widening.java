// A widening primitive conversion is implicit, and a narrowing one requires a cast.
// RUN: %mincc -fsyntax-only -verify %s
class Widening {
    void run(double a, int b, long l, float f, char c, short s, byte y, boolean t) {
        a = b;
        b = a;
        // expected-error@-1 {{cannot assign a value of type 'double' to a variable of type 'int'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'int' requires a cast}}
        f = l;
        b = c;
        f = 1.0;
        // expected-error@-1 {{cannot assign a value of type 'double' to a variable of type 'float'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'float' requires a cast}}
        c = y;
        // expected-error@-1 {{cannot assign a value of type 'byte' to a variable of type 'char'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'char' requires a cast}}
        s = c;
        // expected-error@-1 {{cannot assign a value of type 'char' to a variable of type 'short'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'short' requires a cast}}
        y = y + y;
        // expected-error@-1 {{cannot assign a value of type 'int' to a variable of type 'byte'}}
        // expected-note@-2 {{possible lossy conversion; narrowing to 'byte' requires a cast}}
        y += a;
        b = t;
        // expected-error@-1 {{cannot assign a value of type 'boolean' to a variable of type 'int'}}
    }
}
