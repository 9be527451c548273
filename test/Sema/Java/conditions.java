// A condition is a boolean, boxed or not.
// RUN: %mincc -fsyntax-only -verify %s
class Conditions {
    void run(int i, Boolean boxed) {
        if (boxed) i++;
        if (i = 1) {} // expected-error {{condition has type 'int', but must have type 'boolean'}}
        while (i) {}
        // expected-error@-1 {{loop condition has type 'int', but must have type 'boolean'}}
        i = i ? 1 : 2; // expected-error {{condition has type 'int', but must have type 'boolean'}}
        assert i; // expected-error {{condition has type 'int', but must have type 'boolean'}}
    }
}
