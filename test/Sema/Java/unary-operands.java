// A prefix or update operator accepts only certain operand types.
// RUN: %mincc -fsyntax-only -verify %s
class Operands {
    void run(double d, String s) {
        long bits = ~d; // expected-error {{operator '~' cannot be applied to 'double'}}
        s++; // expected-error {{operator '++' cannot be applied to 'String'}}
    }
}
