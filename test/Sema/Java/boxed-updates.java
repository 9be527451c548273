// '++' narrows its result before boxing it, and a compound assignment does not.
// RUN: %mincc -fsyntax-only -verify %s
class Updates {
    void run(Character c, Byte b, Integer n, Double d) {
        c++; --b; n += 'a'; d += 1;
        c += 1;
        // expected-error@-1 {{cannot assign a value of type 'int' to a variable of type 'Character'}}
        n += 1L;
        // expected-error@-1 {{cannot assign a value of type 'long' to a variable of type 'Integer'}}
    }
}
