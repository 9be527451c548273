// A jump statement needs an enclosing target within its own method or lambda.
// RUN: %mincc -fsyntax-only -verify %s
class Jumps {
    void run(int n) {
        if (n == 0) break; // expected-error {{'break' must be inside a loop or a switch statement}}
        block: { continue block; }
        // expected-error@-1 {{'continue' must be inside a loop, and its label must denote an enclosing loop}}
        switch (n) { default: continue; }
        // expected-error@-1 {{'continue' must be inside a loop, and its label must denote an enclosing loop}}
        while (n > 0) { break block; }
        // expected-error@-1 {{undefined label 'block'}}
        while (n > 0) { Runnable r = () -> { break; }; }
        // expected-error@-1 {{'break' must be inside a loop or a switch statement}}
        twice: twice: ; // expected-error {{'twice' is already declared}}
        // expected-note@-1 {{previous declaration of 'twice' is here}}
        while (n > 0) n = switch (n) { case 1: continue; default: yield 1; };
        // expected-error@-1 {{cannot jump out of a switch expression; use 'yield' or 'throw'}}
        n = switch (n) { case 1: return; default: yield 1; };
        // expected-error@-1 {{cannot jump out of a switch expression; use 'yield' or 'throw'}}
        yield 1; // expected-error {{'yield' must be inside a switch expression}}
    }
}
