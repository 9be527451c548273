// A local may shadow a field, but not another local of its method, even from a lambda.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.function.IntConsumer;
class Locals {
    int field;
    void run(int parameter) { // expected-note {{previous declaration of 'parameter' is here}}
        int field = 0; // expected-note {{previous declaration of 'field' is here}}
        { int sibling; }
        { int sibling; }
        int parameter; // expected-error {{'parameter' is already declared}}
        for (int field = 0; ; ) {} // expected-error {{'field' is already declared}}
    }
    void nested(int n) { // expected-note {{previous declaration of 'n' is here}}
        IntConsumer lambda = n -> {}; // expected-error {{'n' is already declared}}
        new Object() { void method(int n) {} };
    }
}
