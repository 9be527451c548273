// A lambda or inner class captures only effectively final variables.
// RUN: %mincc -fsyntax-only -verify %s
class Captures {
    int field;
    void assigns(int local) { // expected-note {{'local' is declared here}}
        Runnable fine = () -> field++;
        Runnable wrong = () -> local++;
        // expected-error@-1 {{cannot assign to 'local': a lambda or inner class captures it, so it must be effectively final}}
    }
    void changes(int parameter, boolean b) {
        int once;
        if (b) once = 1; else once = 2;
        Runnable fine = () -> field = once;
        Runnable early = () -> field = parameter;
        // expected-error@-1 {{'parameter' is captured, so it must be final or effectively final}}
        parameter = 0; // expected-note {{the variable is assigned here}}
        for (int i = 0; i < 2; i++) // expected-note {{the variable is assigned here}}
            new Object() { int copy = i; };
            // expected-error@-1 {{'i' is captured, so it must be final or effectively final}}
    }
}
